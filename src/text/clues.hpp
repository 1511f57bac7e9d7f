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

/// `asked` counts the hints for this move, from one. The learner is to move.
Clue clue_for(const Exercise& exercise, const Game& game, int asked, const Voice& voice);

} // namespace ttt
