#include "ai/ultimate_players.hpp"

#include "ai/casual_search.hpp"

#include <algorithm>

namespace ttt {
namespace {

struct Sight {
    std::uint64_t nodes;
    /// The most by which it misjudges a move's expected score.
    float blur;
};

constexpr Sight medium_sight{1, 0.25F};
constexpr Sight hard_sight{120, 0.04F};

template <class Test>
MoveList preferring(const MoveList& moves, Test liked) {
    MoveList kept;
    for (const Move move : moves) {
        if (liked(move)) {
            kept.push_back(move);
        }
    }
    return kept.empty() ? moves : kept;
}

/// A beginner, who looks at the board in front of them and seldom at where a move leads.
Move easy(const UltimateBoard& position, Random& random) {
    if (const std::optional<Move> win = position.winning_move()) {
        return *win;
    }
    MoveList moves = position.legal_moves();
    if (random.chance(0.5F)) {
        moves = preferring(moves, [&](Move move) { return !position.after(move).winning_move(); });
        for (const Mark mark : {position.turn(), other(position.turn())}) {
            moves = preferring(moves, [&](Move move) {
                return position.winning_cells(mark, move.board()).contains(move.cell());
            });
        }
    }
    return random.pick(moves);
}

Move short_sighted(const UltimateBoard& position, Sight sight, Random& random) {
    std::vector<RatedMove> moves = casual::rate_moves(position, sight.nodes);
    for (RatedMove& rated : moves) {
        rated.verdict.score += sight.blur * (2 * random.fraction() - 1);
    }
    const auto rank = [](const RatedMove& rated) { return rated.verdict.rank(); };
    return std::ranges::max_element(moves, {}, rank)->move;
}

} // namespace

Move choose_move(const UltimateBoard& position, Level level, Random& random, Search& search,
                 const Budget& budget) {
    switch (level) {
    case Level::easy: return easy(position, random);
    case Level::medium: return short_sighted(position, medium_sight, random);
    case Level::hard: return short_sighted(position, hard_sight, random);
    case Level::master: break;
    }
    return search.best_move(position, budget).move;
}

} // namespace ttt
