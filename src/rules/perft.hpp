#pragma once

#include "rules/position.hpp"

#include <cstdint>

namespace ttt {

/// The number of move sequences of exactly this length: a fingerprint of the rules.
inline std::uint64_t perft(const Position& position, int depth) {
    const MoveList moves = position.legal_moves();
    if (depth <= 1) {
        return depth == 1 ? moves.size() : 1;
    }
    std::uint64_t count = 0;
    for (const Move move : moves) {
        count += perft(position.after(move), depth - 1);
    }
    return count;
}

} // namespace ttt
