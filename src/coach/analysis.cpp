#include "coach/analysis.hpp"

#include "ai/solver.hpp"
#include "coach/shortest_proof.hpp"

#include <algorithm>
#include <tuple>

namespace ttt {
namespace {

/// Shared among a position's moves; some tens of milliseconds at most.
constexpr std::uint64_t shortening_nodes = 400'000;

std::vector<Advice> advise(const SmallBoard& board) {
    std::vector<Advice> moves;
    for (const auto& [move, verdict] : solve_moves(board)) {
        moves.push_back({move, verdict, explain(board, move.cell())});
    }
    // Between equals: a block, then the move that leaves the opponent most ways to go wrong.
    std::ranges::stable_sort(moves, std::greater{}, [&](const Advice& advice) {
        return std::tuple(advice.verdict.rank(), advice.reason.why == Why::blocks_one_of_two,
                          losing_cells(board.after(advice.move.cell())).size());
    });
    return moves;
}

std::vector<Advice> advise(const UltimateBoard& position, Search& search, const Budget& budget) {
    search.forget();
    std::vector<RatedMove> rated = search.rate_moves(position, budget);
    const auto loses = [](const RatedMove& move) { return move.verdict.worth == Worth::loss; };
    const bool one_way_out =
        rated.size() > 1 && std::ranges::count_if(rated, loses) + 1 == std::ssize(rated);
    const Budget shortening{.nodes = shortening_nodes / rated.size(), .stop = budget.stop};

    std::vector<Advice> moves;
    for (RatedMove& move : rated) {
        move.verdict = shortest_proof(position, move, shortening);
        moves.push_back({move.move, move.verdict, explain(position, move, one_way_out)});
    }
    std::ranges::stable_sort(moves, std::greater{},
                             [](const Advice& advice) { return advice.verdict.rank(); });
    return moves;
}

} // namespace

const Advice* Analysis::find(Move move) const {
    const auto found = std::ranges::find(moves, move, &Advice::move);
    return found == moves.end() ? nullptr : &*found;
}

Analysis analyse(const Position& position, Search& search, const Budget& budget) {
    return {position.is_nested() ? advise(position.ultimate(), search, budget)
                                 : advise(position.small())};
}

} // namespace ttt
