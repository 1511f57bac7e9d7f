// The limits of a search.
#pragma once

#include "rules/move.hpp"

#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>

namespace ttt {

/// How much a search may do. It ends at whichever limit comes first; without a deadline or a
/// stop, it gives the same answer on any machine.
struct Budget {
    using Clock = std::chrono::steady_clock;
    static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

    /// Positions whose moves are judged.
    std::uint64_t nodes = unlimited;
    /// The longest line that the tree search may follow.
    std::size_t plies = Move::most;
    Clock::time_point deadline = Clock::time_point::max();
    std::stop_token stop{};

    bool interrupted() const { return stop.stop_requested() || Clock::now() >= deadline; }

    /// Reads the clock only now and then: it costs a fair part of a node.
    bool spent_after(std::uint64_t nodes_used) const {
        return nodes_used >= nodes || (nodes_used % 64 == 0 && interrupted());
    }
};

} // namespace ttt
