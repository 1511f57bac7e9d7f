// Checks what is said of best play on the naive rules. The engine only proposes the moves of the
// side that is said to do well, so whatever it gets wrong can only make a check fail.
#pragma once

#include "ai/verdict.hpp"
#include "rules/game.hpp"

namespace ttt::test {

/// The verdict is on the last move of `game`. An estimate claims nothing.
bool verdict_holds(const Game& game, Verdict verdict);

} // namespace ttt::test
