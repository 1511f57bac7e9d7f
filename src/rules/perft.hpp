// Counting move sequences: a fingerprint of the rules.
#pragma once

#include "rules/position.hpp"

#include <cstdint>
#include <stop_token>

namespace ttt {

/// The number of move sequences of exactly this length. A count that is stopped falls short.
inline std::uint64_t perft(const Position& position, int depth, const std::stop_token& stop = {}) {
    const MoveList moves = position.legal_moves();
    if (depth <= 1) {
        return depth == 1 ? moves.size() : 1;
    }
    std::uint64_t count = 0;
    for (const Move move : moves) {
        if (stop.stop_requested()) {
            break;
        }
        count += perft(position.after(move), depth - 1, stop);
    }
    return count;
}

} // namespace ttt
