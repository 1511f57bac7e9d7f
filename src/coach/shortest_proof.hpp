// Finding the quickest way to a proven result.
#pragma once

#include "ai/budget.hpp"
#include "ai/verdict.hpp"
#include "rules/ultimate_board.hpp"

namespace ttt {

/// The tree search stops at the first win that it proves, which need not be the quickest. This
/// tries each shorter length in turn, and leaves the verdict as it is if the budget runs out.
Verdict shortest_proof(const UltimateBoard& position, RatedMove rated, const Budget& budget);

} // namespace ttt
