// Picks the best move and, in a lost position, finds the threats.
#include "coach/hint.hpp"

#include "ai/solver.hpp"

namespace ttt {
namespace {

/// The cells where the opponent wins at once after one move or another.
MoveList wins_in_reply(const Position& position) {
    MoveList wins;
    for (const Move move : position.legal_moves()) {
        const Position next = position.after(move);
        for (const Move reply : next.legal_moves()) {
            if (next.after(reply).winner() == next.turn() && !wins.contains(reply)) {
                wins.push_back(reply);
            }
        }
    }
    return wins;
}

} // namespace

Hint hint_from(const Position& position, const Analysis& analysis) {
    using enum Hint::Outlook;
    const Advice& best = analysis.best();
    if (best.verdict.worth != Worth::loss) {
        return {not_lost, best.move, best.reason};
    }
    if (best.verdict.plies == 1) {
        return {no_safe_cell, best.move, {best.reason.why}};
    }
    if (best.verdict.plies == 2) {
        return {lost_at_once, best.move, {best.reason.why, wins_in_reply(position)}};
    }
    // In Ultimate the loss is certain, but its length may not be.
    if (position.is_nested()) {
        return {lost, best.move, {best.reason.why, wins_in_reply(position)}};
    }
    const std::vector<RatedMove> replies = solve_moves(position.after(best.move).small());
    const auto rank = [](const RatedMove& reply) { return reply.verdict.rank(); };
    const bool all_alike = analysis.moves.back().verdict == best.verdict;
    return {all_alike ? lost : holds_out_longest, best.move,
            because(best.reason.why, std::ranges::max(replies, {}, rank).move)};
}

} // namespace ttt
