#include "coach/analysis.hpp"
#include "rules/perft.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

Verdict exhaustive(const UltimateBoard& position) {
    if (const auto outcome = position.outcome()) {
        return outcome == Outcome::draw ? Verdict::draw() : Verdict::loss_in(0);
    }
    Verdict best = Verdict::loss_in(0);
    for (const Move move : position.legal_moves()) {
        const Verdict verdict = exhaustive(position.after(move)).one_move_earlier();
        best = verdict.rank() > best.rank() ? verdict : best;
    }
    return best;
}

/// A position from a random game, with at most this many cells left in open boards.
Position endgame(Random& random, int cells_left) {
    for (;;) {
        Position position(RuleSet::ultimate, Mark::x);
        while (!position.outcome()) {
            int left = 0;
            for (const Cell board : position.ultimate().open_boards()) {
                left += position.ultimate().empty_cells(board).size();
            }
            if (left <= cells_left) {
                return position;
            }
            position = position.after(random.pick(position.legal_moves()));
        }
    }
}

} // namespace

TEST_CASE("proven verdicts agree with exhaustive search on endgames, length included", "[ai]") {
    Random random(Seed{6});
    Search search;
    Per<Worth, int> seen;
    for (int round = 0; round < repeats(80, 3000); ++round) {
        const Position position = endgame(random, 11);
        const Analysis analysis = analyse(position, search, {.nodes = 200'000});
        for (const Advice& advice : analysis.moves) {
            ++seen[advice.verdict.worth];
            EXPECT(!advice.verdict.is_proven() ||
                   advice.verdict ==
                       exhaustive(position.ultimate().after(advice.move)).one_move_earlier());
        }
        search.forget();
        const Move played = search.best_move(position.ultimate(), {.nodes = 200'000}).move;
        EXPECT(exhaustive(position.ultimate().after(played)).one_move_earlier().worth ==
               exhaustive(position.ultimate()).worth);
    }
    CHECK((seen[Worth::win] > 10 && seen[Worth::draw] > 10 && seen[Worth::loss] > 10));
    // A draw must be proven along every line, and a rare one outlasts the budget.
    CHECK(seen[Worth::open] * 100 < seen[Worth::draw]);
}

TEST_CASE("a tree that keeps filling up is pruned, and its proofs stay true", "[ai]") {
    Random random(Seed{7});
    Search cramped(Network::trained(), 400);
    int proofs = 0;
    for (int round = 0; round < 30; ++round) {
        const UltimateBoard position = endgame(random, 12).ultimate();
        for (const auto& [move, verdict] : cramped.rate_moves(position, {.nodes = 3000})) {
            if (verdict.is_proven()) {
                ++proofs;
                EXPECT(verdict.worth == exhaustive(position.after(move)).one_move_earlier().worth);
            }
        }
    }
    CHECK(proofs > 30);
    cramped.best_move(UltimateBoard(Mark::x), {.nodes = 20'000});
    CHECK(cramped.nodes_searched() == 20'000);
}

TEST_CASE("master's and the coach's trees together stay within 128 MiB", "[ai]") {
    STATIC_REQUIRE(2 * (SearchTree::default_capacity + SearchTree::default_capacity / 4) *
                       sizeof(SearchNode) <=
                   std::size_t{128} << 20);
}

TEST_CASE("a node budget repeats exactly, and the tree is kept between moves", "[ai]") {
    const UltimateBoard start = game_of(RuleSet::ultimate, "55 51").position().ultimate();
    Search search;
    const RatedMove first = search.best_move(start, {.nodes = 5000});
    CHECK(search.nodes_reused() == 0);
    const RatedMove again = Search().best_move(start, {.nodes = 5000});
    CHECK((first.move == again.move && first.verdict == again.verdict));

    search.best_move(start.after(first.move), {.nodes = 1});
    CHECK(search.nodes_reused() > 500);
}

TEST_CASE("a search that is stopped before it starts still gives a legal move", "[ai]") {
    std::stop_source stop;
    stop.request_stop();
    Search search;
    const UltimateBoard start(Mark::o);
    CHECK(start.legal_moves().contains(search.best_move(start, {.stop = stop.get_token()}).move));
    CHECK(search.nodes_searched() <= 64);
}

TEST_CASE("a search out of time does not go on copying its tree", "[ai]") {
    constexpr std::size_t capacity = 50'000;
    const UltimateBoard start = game_of(RuleSet::ultimate, "55 51").position().ultimate();
    Search search(Network::trained(), capacity);
    Move best{};
    while (search.tree_size() + Move::most <= capacity) {
        best = search.best_move(start, {.nodes = 2}).move;
    }
    // In the same position the full pool is pruned, and after a move its branch is kept.
    const UltimateBoard next = GENERATE(false, true) ? start.after(best) : start;

    const Move hurried = search.best_move(next, {.deadline = Budget::Clock::now()}).move;
    CHECK(next.legal_moves().contains(hurried));
    CHECK(search.tree_size() == 1 + next.legal_moves().size());

    // The copy is only put off.
    search.best_move(next, {.nodes = 1});
    CHECK(search.tree_size() > 1000);
}

TEST_CASE("a game is played out on trees whose copies are all left unfinished", "[ai]") {
    Random random(Seed{8});
    Search search(Network::trained(), 4000);
    for (int round = 0; round < 30; ++round) {
        UltimateBoard position = endgame(random, 12).ultimate();
        while (!position.outcome()) {
            search.start(position, Search::Aim::every_move, {});
            search.resume(static_cast<int>(random.below(4) == 0 ? 500 : random.below(4)));
            const std::vector<RatedMove> rated = search.ratings_so_far();
            REQUIRE(rated.size() == position.legal_moves().size());
            for (const auto& [move, verdict] : rated) {
                EXPECT(!verdict.is_proven() ||
                       verdict.worth == exhaustive(position.after(move)).one_move_earlier().worth);
            }
            position.play(search.best_so_far().move);
        }
    }
}

TEST_CASE("the size of a slice changes nothing, through pruning and from move to move", "[ai]") {
    const int steps = GENERATE(1, 7, 1000);
    const Search::Aim aim = GENERATE(Search::Aim::best_move, Search::Aim::every_move);
    Search whole(Network::trained(), 8000);
    Search sliced(Network::trained(), 8000);
    for (UltimateBoard position(Mark::x); !position.outcome();
         position.play(whole.best_so_far().move)) {
        whole.start(position, aim, {.nodes = 1500});
        REQUIRE(whole.resume(std::numeric_limits<int>::max()));
        sliced.start(position, aim, {.nodes = 1500});
        while (!sliced.resume(steps)) {
        }
        REQUIRE(sliced.tree_size() == whole.tree_size());
        REQUIRE(std::ranges::equal(sliced.ratings_so_far(), whole.ratings_so_far(), {},
                                   &RatedMove::verdict, &RatedMove::verdict));
    }
}

TEST_CASE("a search to a depth judges no position beyond it", "[ai]") {
    const Position start = game_of(RuleSet::ultimate, "55 51").position();
    std::uint64_t positions_within = 1;
    std::uint64_t shallower_size = 0;
    for (int depth = 1; depth <= 4; ++depth) {
        positions_within += perft(start, depth);
        Search search;
        search.best_move(start.ultimate(),
                         {.nodes = 50'000, .plies = static_cast<std::size_t>(depth)});
        CHECK(search.tree_size() <= positions_within);
        CHECK(search.tree_size() > shallower_size);
        shallower_size = search.tree_size();
    }
}

TEST_CASE("ambition raises the best move's score, and leaves ratings impartial", "[ai]") {
    const UltimateBoard start = game_of(RuleSet::ultimate, "55 51").position().ultimate();
    Search ambitious;
    Search impartial(Network::trained(), SearchTree::default_capacity, {.ambition = 0});
    CHECK(std::ranges::equal(ambitious.rate_moves(start, {.nodes = 500}),
                             impartial.rate_moves(start, {.nodes = 500}), {}, &RatedMove::verdict,
                             &RatedMove::verdict));
    ambitious.forget();
    impartial.forget();
    CHECK(ambitious.best_move(start, {.nodes = 500}).verdict.score >
          impartial.best_move(start, {.nodes = 500}).verdict.score + 0.05F);
}
