// What an exercise says of a wrong move, and its hints: the idea, the place, the move.
#pragma once

#include "coach/reason.hpp"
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

/// A wrong move, and what is said of it.
struct Miss {
    /// It has just been refuted.
    static Miss in(const Exercise& exercise, const Referee& referee);

    Passage words(const Voice& voice) const;

    Position before;
    Move move;
    /// In a lesson: what it does.
    std::optional<Reason> effect;
    Message why;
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
