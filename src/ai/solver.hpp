// Exact values for classic, misère and vanishing. A rule set is solved the first time that it is
// asked about, on the thread that asks.
#pragma once

#include "ai/verdict.hpp"
#include "rules/small_board.hpp"

#include <vector>

namespace ttt {

/// What the board, which must have come from legal play, is worth to the side to move.
Verdict solve(const SmallBoard& board);

/// What playing this cell is worth to the side that plays it.
Verdict solve(const SmallBoard& board, Cell cell);

/// Every legal move, from the lowest digit up.
std::vector<RatedMove> solve_moves(const SmallBoard& board);

/// The moves that lose against best play.
CellSet losing_cells(const SmallBoard& board);

} // namespace ttt
