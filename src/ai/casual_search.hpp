// The short search of the levels below master, kept apart so that tuning the engine leaves them be.
#pragma once

#include "ai/verdict.hpp"
#include "rules/ultimate_board.hpp"

#include <cstdint>
#include <vector>

namespace ttt::casual {

/// Every legal move, after judging the moves of at most `nodes` positions: some thousands at most,
/// since it cannot be stopped. The game must not be over.
std::vector<RatedMove> rate_moves(const UltimateBoard& position, std::uint64_t nodes);

} // namespace ttt::casual
