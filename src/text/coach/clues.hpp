// An exercise's hints, which give away more each time: the idea, the place, the move.
#pragma once

#include "learn/exercise.hpp"
#include "text/voice.hpp"

namespace ttt {

struct Clue {
    Message words;
    /// The cells that it narrows the move down to.
    MoveList among{};
    /// Only in the last.
    std::optional<Move> move{};
};

/// Counts the hints for each move. After a miss, they go on from where they were.
class Clues {
public:
    /// The learner is to move.
    Clue next(const Exercise& exercise, const Referee& referee, const Voice& voice);

private:
    std::size_t game_length_ = 0;
    int asked_ = 0;
};

} // namespace ttt
