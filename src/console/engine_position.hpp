// Reading the engine's `position` command.
#pragma once

#include "rules/position.hpp"

#include <string>
#include <string_view>
#include <variant>

namespace ttt {

/// The position that the words after `position` describe, or what is wrong with them.
std::variant<Position, std::string> parse_position(std::string_view words);

} // namespace ttt
