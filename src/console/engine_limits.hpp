// Reading the engine's `go` command, and sharing out its clock.
#pragma once

#include "ai/budget.hpp"
#include "rules/mark.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ttt {

struct GoLimits {
    /// It asks for a count of `depth` plies, not for a search.
    bool perft = false;
    /// Only `stop` ends the search.
    bool infinite = false;
    std::optional<std::uint64_t> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<std::chrono::milliseconds> time;
    /// What was skipped, and why. The rest holds, since a match runner is still waiting for a move.
    std::vector<std::string> complaints;

    Budget budget_from(Budget::Clock::time_point start, const std::stop_token& stop) const;
};

/// The limits that the words after `go` set for this side.
GoLimits parse_go(std::string_view words, Mark turn);

} // namespace ttt
