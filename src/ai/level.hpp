// How well the computer plays.
#pragma once

#include "base/enums.hpp"
#include "rules/rule_set.hpp"

#include <cstdint>

namespace ttt {

enum class Level : std::uint8_t { beginner, easy, medium, hard, expert, champion, master };
template <>
inline constexpr auto enum_names<Level> = spelled("beginner", "easy", "medium", "hard", "expert",
                                                  "champion", "master");

/// Then a draw is the achievement. In vanishing, whoever opens can force a win.
constexpr bool cannot_be_beaten(Level level, RuleSet rules) {
    return level == Level::master && (rules == RuleSet::classic || rules == RuleSet::misere);
}

} // namespace ttt
