// What is wrong with a mistake.
#pragma once

#include "coach/analysis.hpp"

namespace ttt {

/// A reason that is true of the move played and not of the better one; nothing if there is none.
/// `reply` is the best answer to the move played, unless the game stopped there.
std::optional<Reason> fault_of(const Position& position, const Advice& played, const Advice& better,
                               std::optional<Move> reply);
/// The answer that a fault speaks of, if it speaks of one.
std::optional<Move> reply_in(const Reason& fault);

/// What a move does that was played in place of the wanted one. It takes no search.
Reason effect_of(const Position& position, Move played, Move wanted);

/// What speaks for the better move, and could not be said of the move played. `reply` is the answer
/// to that one.
std::optional<Reason> merit_of(const Position& position, const Advice& better, const Advice& played,
                               std::optional<Move> reply);

} // namespace ttt
