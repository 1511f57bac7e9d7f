// Reads the limits of `go`, and shares out the clock.
#include "console/engine_limits.hpp"

#include "base/number.hpp"
#include "rules/notation.hpp"
#include "text/position_words.hpp"

#include <fmt/core.h>

#include <map>

namespace ttt {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds default_time{1000};
/// Far from overflowing the clock.
constexpr milliseconds longest_time = std::chrono::hours(24 * 365);
/// A move gets one part in this many of the clock: about the moves left to a side in mid-game.
constexpr int shares_of_clock = 14;

/// The numbers given to `go`, by name.
using Numbers = std::map<std::string_view, std::optional<std::int64_t>>;

std::optional<milliseconds> time_for_move(const Numbers& numbers, Mark turn) {
    const auto time = [&](std::string_view name) -> std::optional<milliseconds> {
        const std::optional<std::int64_t> value = numbers.at(name);
        return value ? std::optional(std::min(milliseconds(*value), longest_time)) : std::nullopt;
    };
    const std::optional<milliseconds> clock = time(turn == Mark::x ? "p1time" : "p2time");
    if (!clock) {
        return time("movetime");
    }
    const milliseconds increment =
        time(turn == Mark::x ? "p1inc" : "p2inc").value_or(milliseconds(0));
    return std::min(
        {*clock / shares_of_clock + increment, *clock / 2, time("movetime").value_or(*clock)});
}

} // namespace

Budget GoLimits::budget_from(Budget::Clock::time_point start, const std::stop_token& stop) const {
    Budget budget{.nodes = nodes.value_or(Budget::unlimited), .stop = stop};
    if (depth && *depth < budget.plies) {
        budget.plies = static_cast<std::size_t>(*depth);
    }
    if (time) {
        budget.deadline = start + *time;
    }
    return budget;
}

GoLimits parse_go(std::string_view words, Mark turn) {
    GoLimits limits;
    Numbers numbers{{"movetime", {}}, {"nodes", {}},  {"depth", {}}, {"perft", {}},
                    {"p1time", {}},   {"p2time", {}}, {"p1inc", {}}, {"p2inc", {}}};
    for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
        if (word == "infinite") {
            limits.infinite = true;
            continue;
        }
        limits.perft |= word == "perft";
        const std::optional<std::int64_t> value = parse_number<std::int64_t>(take_word(words));
        if (!numbers.contains(word)) {
            limits.complaints.push_back("go does not know the limit " + excerpt(word));
        } else if (!value) {
            limits.complaints.push_back(fmt::format("go {} needs a whole number", word));
        } else {
            // Some match runners let a clock run a little below zero.
            numbers[word] = std::max<std::int64_t>(*value, 0);
        }
    }
    limits.depth = numbers[limits.perft ? "perft" : "depth"];
    limits.nodes = numbers["nodes"];
    limits.time = time_for_move(numbers, turn);
    if (limits.depth || limits.nodes || limits.time) {
        limits.infinite = false;
    } else if (!limits.infinite) {
        limits.time = default_time;
    }
    return limits;
}

} // namespace ttt
