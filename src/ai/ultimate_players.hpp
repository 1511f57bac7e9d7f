// The computer's levels in Ultimate.
#pragma once

#include "ai/level.hpp"
#include "ai/search.hpp"
#include "base/random.hpp"

namespace ttt {

/// Only master spends `budget`: the lower levels have small node budgets of their own, so they are
/// equally strong on any machine.
Move choose_move(const UltimateBoard& position, Level level, Random& random, Search& search,
                 const Budget& budget);

} // namespace ttt
