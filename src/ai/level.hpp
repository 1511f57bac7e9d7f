// How well the computer plays.
#pragma once

#include "base/enums.hpp"
#include "rules/rule_set.hpp"

#include <cstdint>

namespace ttt {

enum class Level : std::uint8_t { easy, medium, hard, master };
template <>
inline constexpr auto enum_names<Level> = spelled("easy", "medium", "hard", "master");

/// Against a perfect player, a draw is an achievement.
constexpr bool plays_perfectly(Level level, RuleSet rules) {
    return level == Level::master && rules != RuleSet::ultimate;
}

} // namespace ttt
