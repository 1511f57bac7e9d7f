#include "ai/solver.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

Verdict opening(RuleSet rules, int digit) {
    return solve(SmallBoard(rules, Mark::x), Cell::from_digit(digit));
}

/// Plain search to the end of the game, with no table.
Verdict minimax(const Position& position) {
    if (const auto outcome = position.outcome()) {
        return outcome == Outcome::draw              ? Verdict::draw()
               : outcome == win_for(position.turn()) ? Verdict::win_in(0)
                                                     : Verdict::loss_in(0);
    }
    Verdict best = Verdict::loss_in(0);
    for (const Move move : position.legal_moves()) {
        const Verdict verdict = minimax(position.after(move)).one_move_earlier();
        best = verdict.rank() > best.rank() ? verdict : best;
    }
    return best;
}

} // namespace

TEST_CASE("the openings have their known values", "[ai]") {
    for (int digit = 1; digit <= 9; ++digit) {
        CHECK(opening(RuleSet::classic, digit) == Verdict::draw());
        CHECK(opening(RuleSet::misere, digit) ==
              (digit == 5 ? Verdict::draw() : Verdict::loss_in(9)));
        CHECK(opening(RuleSet::vanishing, digit) ==
              (digit % 2 == 0 ? Verdict::win_in(13) : Verdict::draw()));
    }
    CHECK(losing_cells(game_of(RuleSet::classic, "1").position().small()) ==
          CellSet::of({2, 3, 4, 6, 7, 8, 9}));
}

TEST_CASE("vanishing has the known numbers of wins, losses and draws", "[ai]") {
    Per<Worth, int> counts;
    int longest = 0;
    for (const Game& game : every_position(RuleSet::vanishing)) {
        if (!game.position().outcome()) {
            const Verdict verdict = solve(game.position().small());
            ++counts[verdict.worth];
            longest = std::max<int>(longest, verdict.worth == Worth::win ? verdict.plies : 0);
        }
    }
    CHECK(counts.values == std::array{24'268, 13'193, 78'613, 0});
    CHECK(longest == 17);
}

TEST_CASE("the solver agrees with plain search in classic and misere", "[ai]") {
    for (const RuleSet rules : {RuleSet::classic, RuleSet::misere}) {
        for (const Game& game : every_position(rules, Mark::o)) {
            EXPECT(solve(game.position().small()) == minimax(game.position()));
        }
    }
}

TEST_CASE("a vanishing win that does not fit before the limit is a draw", "[ai]") {
    Random random(Seed{3});
    std::set<Worth> seen;
    for (int round = 0; round < 300; ++round) {
        Game game = endless_vanishing_game(50);
        while (!game.position().outcome()) {
            EXPECT(solve(game.position().small()) == minimax(game.position()));
            seen.insert(solve(game.position().small()).worth);
            game.play(random.pick(game.position().legal_moves()));
        }
    }
    CHECK(seen.size() == 3);
}

TEST_CASE("people count only the winner's moves", "[ai]") {
    CHECK(Verdict::loss_in(6).winner_moves() == 3);
    CHECK(Verdict::win_in(3).winner_moves() == 2);
    // In misère the loser moves last.
    CHECK(Verdict::loss_in(9).winner_moves() == 4);
    CHECK(Verdict::win_in(2).winner_moves() == 1);
}
