// The terminal's picture of a position.
#pragma once

#include "rules/position.hpp"

#include <string>

namespace ttt {

/// The board in plain letters beside its 7-8-9 key guide, then in sentences whatever the letters
/// cannot show: closed boards, marks about to vanish and a near move limit.
std::string board_text(const Position& position);

} // namespace ttt
