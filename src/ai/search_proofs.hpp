// What a search of Ultimate can know for certain.
#pragma once

#include "ai/search_tree.hpp"

#include <algorithm>

namespace ttt {

/// The verdict on the move that led to `next`, if it is plain without searching.
inline std::optional<Verdict> plain_verdict(const UltimateBoard& next) {
    if (const std::optional<Outcome> outcome = next.outcome()) {
        return outcome == Outcome::draw ? Verdict::draw() : Verdict::win_in(1);
    }
    if (next.winning_move()) {
        return Verdict::loss_in(2);
    }
    if (!next.can_still_win(Mark::x) && !next.can_still_win(Mark::o)) {
        return Verdict::draw();
    }
    return std::nullopt;
}

/// The verdict on a move, given its replies: a proof if one wins or all are proven, and otherwise
/// what the best of them leaves.
inline Verdict verdict_from(std::span<const SearchNode> replies) {
    float best_score = 0;
    bool any_open = false;
    bool any_win = false;
    for (const SearchNode& reply : replies) {
        best_score = std::max(best_score, reply.score);
        any_open |= reply.worth == Worth::open;
        any_win |= reply.worth == Worth::win;
    }
    if (any_open && !any_win) {
        return Verdict::estimate(1 - best_score);
    }
    const auto rank = [](const SearchNode& reply) { return reply.verdict().rank(); };
    return std::ranges::max_element(replies, {}, rank)->verdict().one_move_earlier();
}

} // namespace ttt
