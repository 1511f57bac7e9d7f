// What each level looks at, and overlooks, in Ultimate.
#include "ai/ultimate_players.hpp"

#include <algorithm>

namespace ttt {
namespace {

struct Sight {
    std::uint64_t nodes;
    /// The most by which it misjudges a move's expected score.
    float blur;
    /// How much it overrates winning a small board, as people do. Saving one counts half.
    float greed;
};

// Set by matches, so that each level scores 65% to 90% against the one below (tools/ladder.cpp).
constexpr Sight medium_sight{1, 0.31F, 0.1F};
constexpr Sight hard_sight{10, 0.16F, 0.05F};
constexpr Sight expert_sight{55, 0.06F, 0.02F};
constexpr Sight champion_sight{900, 0.03F, 0};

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

bool makes_line(const UltimateBoard& position, Mark mark, Move move) {
    return position.winning_cells(mark, move.board()).contains(move.cell());
}

/// Now and then sees a line of its own, and nothing else.
Move beginner(const UltimateBoard& position, Random& random) {
    const bool looks = random.chance(0.3F);
    return random.pick(preferring(position.legal_moves(), [&](Move move) {
        return looks && makes_line(position, position.turn(), move);
    }));
}

/// Looks at the board in front of it, and seldom at where a move leads.
Move easy(const UltimateBoard& position, Random& random) {
    if (const std::optional<Move> win = position.winning_move()) {
        return *win;
    }
    MoveList moves = position.legal_moves();
    if (random.chance(0.5F)) {
        moves = preferring(moves, [&](Move move) { return !position.after(move).winning_move(); });
        for (const Mark mark : {position.turn(), other(position.turn())}) {
            moves = preferring(moves, [&](Move move) { return makes_line(position, mark, move); });
        }
    }
    return random.pick(moves);
}

Move short_sighted(const UltimateBoard& position, Sight sight, Random& random, Search& search) {
    // A seed must give the same move, whatever was searched before.
    search.forget();
    std::vector<RatedMove> moves = search.rate_moves(position, {.nodes = sight.nodes});
    for (auto& [move, verdict] : moves) {
        if (makes_line(position, position.turn(), move)) {
            verdict.score += sight.greed;
        } else if (makes_line(position, other(position.turn()), move)) {
            verdict.score += sight.greed / 2;
        }
        verdict.score += sight.blur * (2 * random.fraction() - 1);
    }
    const auto rank = [](const RatedMove& rated) { return rated.verdict.rank(); };
    return std::ranges::max_element(moves, {}, rank)->move;
}

} // namespace

Move choose_move(const UltimateBoard& position, Level level, Random& random, Search& search,
                 const Budget& budget) {
    switch (level) {
    case Level::beginner: return beginner(position, random);
    case Level::easy: return easy(position, random);
    case Level::medium: return short_sighted(position, medium_sight, random, search);
    case Level::hard: return short_sighted(position, hard_sight, random, search);
    case Level::expert: return short_sighted(position, expert_sight, random, search);
    case Level::champion: return short_sighted(position, champion_sight, random, search);
    case Level::master: break;
    }
    return search.best_move(position, budget).move;
}

} // namespace ttt
