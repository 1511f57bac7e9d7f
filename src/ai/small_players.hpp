// The computer's levels in the 3×3 rule sets.
#pragma once

#include "ai/level.hpp"
#include "base/random.hpp"
#include "rules/small_board.hpp"

namespace ttt {

/// The computer's move in classic, misère or vanishing. The game must not be over.
Cell choose_cell(const SmallBoard& board, Level level, Random& random);

} // namespace ttt
