#pragma once

#include "ai/search.hpp"
#include "coach/reason.hpp"
#include "rules/position.hpp"

#include <vector>

namespace ttt {

struct Advice {
    Move move;
    Verdict verdict;
    Reason reason;
};

/// Every legal move of a position, best first.
struct Analysis {
    std::vector<Advice> moves;

    const Advice& best() const { return moves.front(); }
    /// Null for a move that is not legal.
    const Advice* find(Move move) const;
};

/// The game must not be over. The search and its budget matter only in Ultimate.
Analysis analyse(const Position& position, Search& search, const Budget& budget);

} // namespace ttt
