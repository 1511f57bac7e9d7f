#pragma once

#include "coach/analysis.hpp"
#include "coach/plan.hpp"
#include "rules/game.hpp"

namespace ttt::test {

/// Whether all that a reason says is so. What it says of the board is checked on the naive model,
/// and so are the verdicts that it rests on.
bool claim_holds(const Game& game, const Analysis& analysis, const Advice& advice);
/// The same for a plan. `game` stands before its move.
bool plan_holds(const Game& game, const Plan& plan);

} // namespace ttt::test
