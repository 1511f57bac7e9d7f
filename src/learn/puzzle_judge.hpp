// The other side of a puzzle: it judges each move by what the prover has found.
#pragma once

#include "coach/proof.hpp"
#include "learn/puzzle.hpp"
#include "referee/scenario.hpp"

namespace ttt {

/// How many moves the solver has left. Nothing where the task is not to lose.
std::optional<int> moves_left(const Puzzle& puzzle, const Game& game);

/// `game` has gone on from the puzzle's start, and the solver has just moved.
Judgement judge(const Puzzle& puzzle, const Game& game, const Proof& proof);

/// The answer to a wrong move. `why_not` is the reason unless the move loses or ends the game.
Refuted punishment(const Position& position, const Proof& proof, const Message& why_not);

} // namespace ttt
