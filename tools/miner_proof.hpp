// Whether a position is a puzzle, and of what kind.
#pragma once

#include "learn/puzzle.hpp"

namespace ttt {

/// Nothing unless exactly one move wins in time, or exactly one holds. Rotations and reflections
/// get the same id. The difficulty is left at zero.
std::optional<Puzzle> proven_puzzle(const Game& game);

} // namespace ttt
