// The other side of a puzzle: it judges each move, and answers as well as it can.
#pragma once

#include "learn/puzzle.hpp"
#include "match/scenario.hpp"

namespace ttt {

/// `game` has gone on from the puzzle's start, and the solver has just moved. The miner keeps only
/// puzzles for which this takes a moment.
Judgement judge(const Puzzle& puzzle, const Game& game);

/// For the solver, who is to move and has made no mistake.
Move right_move(const Puzzle& puzzle, const Game& game);

/// How many moves the solver of a `win` puzzle has left.
int moves_left(const Puzzle& puzzle, const Game& game);

/// Shows how the side to move wins against the longest defence, if it does so soon. Otherwise the
/// referee is left to find the reply, and `why_not` is the reason.
Refuted punishment(const Position& position, const Message& why_not);

} // namespace ttt
