#include "rules/perft.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

void count_games(const Position& position, Per<Outcome, int>& endings) {
    if (const auto outcome = position.outcome()) {
        ++endings[*outcome];
    }
    for (const Move move : position.legal_moves()) {
        count_games(position.after(move), endings);
    }
}

void check_perft(RuleSet rules, const std::vector<std::uint64_t>& counts) {
    int depth = 0;
    for (const std::uint64_t count : counts) {
        CHECK(perft(Position(rules, Mark::x), ++depth) == count);
    }
}

void check_against(const Position& position, const NaiveGame& model) {
    std::vector<int> legal;
    for (const Move place : position.places()) {
        const auto mark = position.mark_at(place);
        EXPECT((mark ? letter_of(*mark)[0] : '.') == model.at(number_of(place)));
        EXPECT(position.legal_moves().contains(place) == !position.refusal(place));
    }
    for (const Move move : position.legal_moves()) {
        legal.push_back(number_of(move));
    }
    EXPECT(legal == model.moves());
    const auto outcome = position.outcome();
    EXPECT((outcome ? "XO="[index_of(*outcome)] : '.') == model.result());
}

} // namespace

TEST_CASE("classic and misere have the known numbers of games", "[rules]") {
    const auto endings = [](RuleSet rules, Mark first) {
        Per<Outcome, int> counted;
        count_games(Position(rules, first), counted);
        return counted.values;
    };
    CHECK(endings(RuleSet::classic, Mark::x) == std::array{131'184, 77'904, 46'080});
    CHECK(endings(RuleSet::classic, Mark::o) == std::array{77'904, 131'184, 46'080});
    CHECK(endings(RuleSet::misere, Mark::x) == std::array{77'904, 131'184, 46'080});
}

TEST_CASE("the small rule sets have the known numbers of positions", "[rules]") {
    for (const RuleSet rules : {RuleSet::classic, RuleSet::misere}) {
        const auto games = every_position(rules);
        CHECK(games.size() == 5478);
        CHECK(std::ranges::count_if(games, [](const Game& game) {
                  return game.position().outcome().has_value();
              }) == 958);
    }
    CHECK(every_position(RuleSet::vanishing).size() == 128'170);
}

TEST_CASE("perft matches the published counts", "[rules]") {
    check_perft(RuleSet::vanishing,
                {9, 72, 504, 3024, 15120, 54720, 148176, 396576, 1059984, 2830752});
    check_perft(RuleSet::ultimate, {81, 720, 6336, 55080, 473256, 4020960, 33782544});
}

TEST_CASE("Ultimate perft 8", "[rules][slow]") {
    CHECK(perft(Position(RuleSet::ultimate, Mark::x), 8) == 281'067'408);
}

TEST_CASE("random games agree with a naive model at every move", "[rules][slow]") {
    Random random(Seed{1});
    for (const RuleSet rules : every<RuleSet>()) {
        std::set<char> endings;
        for (int round = 0; round < repeats(3000, 50'000); ++round) {
            const Game game = random_game(rules, random, round % 2 == 0 ? Mark::x : Mark::o);
            Position position(rules, game.first());
            NaiveGame model = naive(game.truncated(0));
            for (const Move move : game.moves()) {
                position = position.after(move);
                model = model.after(number_of(move));
                check_against(position, model);
            }
            endings.insert(model.result());
        }
        CHECK(endings.size() >= (rules == RuleSet::vanishing ? 2 : 3));
    }
}

TEST_CASE("in vanishing the oldest mark goes before lines are counted", "[rules]") {
    Game game = game_of(RuleSet::vanishing, "1 4 2 5 9 7");
    CHECK(game.position().next_to_vanish(Mark::x) == move_of(1));
    CHECK(game.play(move_of(1)) == Refusal::not_yet_vanished);
    CHECK_FALSE(game.play(move_of(3)));
    CHECK_FALSE(game.position().outcome());
    CHECK_FALSE(game.position().mark_at(move_of(1)));
}

TEST_CASE("vanishing is drawn after the sixtieth move", "[rules]") {
    CHECK(endless_vanishing_game(59).position().moves_until_limit() == 1);
    CHECK_FALSE(endless_vanishing_game(59).position().outcome());
    CHECK(endless_vanishing_game(60).position().outcome() == Outcome::draw);
}

TEST_CASE("undo and redo restore the position, and a new move ends redo", "[rules]") {
    Random random(Seed{2});
    for (const RuleSet rules : every<RuleSet>()) {
        const Game whole = random_game(rules, random);
        Game game = whole;
        game.undo_to(2);
        CHECK(game.position() == game_of(rules, to_digits(whole.moves().first(2))).position());
        while (game.can_redo()) {
            game.redo();
        }
        CHECK(game == whole);
        game.undo_to(1);
        game.play(game.position().legal_moves()[0]);
        CHECK_FALSE(game.can_redo());
    }
}

TEST_CASE("an illegal move is reported with its number and cause", "[rules]") {
    const auto check = [](RuleSet rules, const char* moves, std::size_t number, Refusal cause) {
        CAPTURE(moves);
        Game game(rules, Mark::x);
        const auto illegal = play_moves(game, moves);
        CHECK((illegal && illegal->number == number && illegal->cause == cause));
    };
    check(RuleSet::classic, "5,1\r\n5", 3, Refusal::cell_taken);
    check(RuleSet::classic, "1 4 2 5 3 6", 6, Refusal::game_over);
    for (const char* word : {"0", "10", "55", "hello", "-1", "5.0"}) {
        check(RuleSet::classic, word, 1, Refusal::not_a_move);
    }
    check(RuleSet::ultimate, "5", 1, Refusal::not_a_move);
    check(RuleSet::ultimate, "57 11", 2, Refusal::wrong_board);
    check(RuleSet::ultimate, "51 15 52 25 53 35 54", 7, Refusal::board_closed);
}

TEST_CASE("squares run from a1 at the bottom left to i9", "[rules]") {
    CHECK(to_square(move_of(11)) == "a1");
    CHECK(to_square(move_of(57)) == "d6");
    CHECK(to_square(move_of(99)) == "i9");
    for (const Move place : Position(RuleSet::ultimate, Mark::x).places()) {
        CHECK(parse_square(to_square(place)) == place);
    }
    CHECK_FALSE(parse_square("j1"));
    CHECK_FALSE(parse_square("a0"));
}

TEST_CASE("names ignore letter case and the accent of misere", "[rules]") {
    for (const char* name : {"misere", "MISERE", "Misère", "MISÈRE", "mise\u0300re"}) {
        CHECK(parse_name<RuleSet>(name) == RuleSet::misere);
    }
    CHECK_FALSE(parse_name<RuleSet>("miser"));
}
