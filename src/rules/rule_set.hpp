// The names of the rule sets.
#pragma once

#include "base/enums.hpp"

#include <cstdint>

namespace ttt {

enum class RuleSet : std::uint8_t { classic, misere, vanishing, ultimate };
template <>
inline constexpr auto enum_names<RuleSet> = spelled("classic", "misere", "vanishing", "ultimate");

/// The board alone does not show that other rules are in force.
constexpr bool looks_like_classic(RuleSet rules) {
    return rules == RuleSet::misere || rules == RuleSet::vanishing;
}

} // namespace ttt
