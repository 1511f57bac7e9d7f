// Rates the moves, gives each its reason, and puts the best first.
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

std::vector<Advice> advise(const UltimateBoard& position, const std::vector<RatedMove>& rated) {
    const auto loses = [](const RatedMove& move) { return move.verdict.worth == Worth::loss; };
    const bool one_way_out =
        rated.size() > 1 && std::ranges::count_if(rated, loses) + 1 == std::ssize(rated);

    std::vector<Advice> moves;
    moves.reserve(rated.size());
    for (const RatedMove& move : rated) {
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

Verdict Analysis::worth() const {
    const bool is_open = !std::ranges::all_of(moves, &Verdict::is_proven, &Advice::verdict);
    const Verdict verdict = best().verdict;
    return is_open && verdict.worth == Worth::draw ? Verdict::estimate(verdict.score) : verdict;
}

Analysis Analysis::corrected(const Position& position, RatedMove known) const {
    Analysis result = *this;
    // The small boards are solved, and have nothing to correct.
    if (position.is_nested()) {
        std::vector<RatedMove> rated;
        rated.reserve(moves.size());
        for (const Advice& advice : moves) {
            rated.push_back(advice.move == known.move ? known
                                                      : RatedMove{advice.move, advice.verdict});
        }
        result.moves = advise(position.ultimate(), rated);
    }
    std::stable_partition(result.moves.begin(), result.moves.end(),
                          [&, top = result.best().verdict](const Advice& advice) {
                              return advice.move == known.move &&
                                     advice.verdict.rank() == top.rank();
                          });
    return result;
}

Analyser::Analyser(const Position& position, Search& search, const Budget& budget)
    : position_(position), search_(search) {
    if (position.is_nested()) {
        search_.forget();
        search_.start(position.ultimate(), Search::Aim::every_move, budget);
    }
}

std::optional<Analysis> Analyser::resume() {
    if (!position_.is_nested()) {
        return Analysis{advise(position_.small())};
    }
    if (rated_.empty()) {
        if (search_.resume()) {
            rated_ = search_.ratings_so_far();
        }
        return std::nullopt;
    }
    if (shortened_ < rated_.size()) {
        RatedMove& move = rated_[shortened_++];
        const Budget share{.nodes = shortening_nodes / rated_.size()};
        move.verdict = shortest_proof(position_.ultimate(), move, share);
        return std::nullopt;
    }
    return Analysis{advise(position_.ultimate(), rated_)};
}

} // namespace ttt
