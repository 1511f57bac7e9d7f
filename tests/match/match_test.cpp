#include "match/event_log.hpp"
#include "match/records.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <sstream>

using namespace ttt;
using namespace ttt::test;

namespace {

constexpr Setup against_computer{RuleSet::classic, Level::medium, Mark::x, Opener::player};

/// Makes both sides' moves.
void play(Match& match, std::initializer_list<int> moves) {
    for (const int move : moves) {
        if (match.is_computers_turn()) {
            match.play_for_computer(move_of(move));
        } else {
            REQUIRE_FALSE(match.play(move_of(move)));
        }
    }
}

} // namespace

TEST_CASE("a taken cell or a move out of turn changes nothing", "[match]") {
    Match match(against_computer, Seed{1});
    play(match, {5});
    const MatchState before = match.state();
    CHECK(match.play(move_of(1)) == Refusal::out_of_turn);
    CHECK(match.state() == before);
    play(match, {1});
    CHECK(match.play(move_of(1)) == Refusal::cell_taken);
    CHECK(match.game().length() == 2);
}

TEST_CASE("undo goes back to the player's own turn, and the score follows", "[match]") {
    Match match(against_computer, Seed{1});
    play(match, {1, 4, 2, 5, 9, 6});
    CHECK(match.score() == Score{0, 0, 1});
    match.undo();
    CHECK(match.game().length() == 4);
    CHECK(match.score() == Score{});
    match.redo();
    CHECK(match.score() == Score{0, 0, 1});

    match.undo();
    play(match, {3});
    CHECK(match.score() == Score{1, 0, 0});
    match.undo();
    CHECK(match.game().length() == 4);
    CHECK(match.state().assisted);
}

TEST_CASE("the computer's opening move cannot be undone", "[match]") {
    Match match({RuleSet::classic, Level::easy, Mark::x, Opener::computer}, Seed{1});
    play(match, {5});
    CHECK_FALSE(match.can_undo());
}

TEST_CASE("two players take turns to open, and the coin is tossed for each game", "[match]") {
    const auto openers = [](const Setup& setup, int games) {
        Match match(setup, Seed{1});
        std::string letters;
        for (int game = 0; game < games; ++game, match.next_game(Mark::x)) {
            letters += letter_of(match.game().first());
        }
        return letters;
    };
    CHECK(openers(Setup{}, 4) == "XOXO");
    const std::string tossed = openers({RuleSet::classic, Level::easy, Mark::x, Opener::toss}, 200);
    CHECK(std::abs(std::ranges::count(tossed, 'X') - 100) < 25);
    CHECK((contains(tossed, "XX") && contains(tossed, "OO")));
}

TEST_CASE("the score stays with the person who changes letter", "[match]") {
    Match match(against_computer, Seed{1});
    play(match, {1, 4, 2, 5, 3});
    match.next_game(Mark::o);
    play(match, {1, 4, 2, 5, 3});
    CHECK(match.score() == Score{2, 0, 0});
}

TEST_CASE("practice scores nothing and cannot be undone past its start", "[match]") {
    Match original(against_computer, Seed{1});
    play(original, {1, 4, 2, 5, 9, 6});
    Match practice(practice_from(original.state(), 4), Seed{2});
    CHECK_FALSE(practice.can_undo());
    play(practice, {3});
    CHECK(practice.score() == original.score());
    practice.restart();
    CHECK(practice.game().length() == 4);
}

TEST_CASE("the event log tells the game", "[match]") {
    std::ostringstream out;
    EventLog log(&out);
    Launch launch;
    launch.moves.append(CellSet::of({1, 4}));
    Match match(
        Setup{}, Seed{1},
        [&](MatchEvent event, const Match& changed) { log.match(event, changed); }, launch);
    play(match, {2, 5, 3});
    match.undo();
    CHECK(out.str() ==
          "game classic X\nmove X 1\nmove O 4\nmove X 2\nmove O 5\nmove X 3\nresult X\nundo 4\n");
}

TEST_CASE("records count results, streaks and honours, but not practice", "[match]") {
    const auto game = [](Level level, const char* moves, bool assisted = false) {
        return MatchState{
            {RuleSet::classic, level}, game_of(RuleSet::classic, moves), {}, assisted};
    };
    const char* win = "1 4 2 5 3";
    const char* draw = "5 7 9 1 4 6 8 2 3";
    Records records;
    for (const char* moves : {win, win, "1 4 2 5 9 6", win, "1"}) {
        records.add(game(Level::easy, moves));
    }
    records.add(game(Level::medium, win, true));
    records.add(game(Level::hard, draw));
    records.add(game(Level::master, draw));
    MatchState practice = game(Level::master, win);
    practice.practice_from = 2;
    records.add(practice);

    const auto& [against, two_players, recent] = records.of(RuleSet::classic);
    CHECK(against[Level::easy].score == Score{3, 0, 1});
    CHECK(against[Level::easy].streak == 1);
    CHECK(against[Level::easy].best_streak == 2);
    CHECK(against[Level::easy].honour == Honour::beaten);
    CHECK(against[Level::medium].honour == Honour::beaten_with_help);
    CHECK(against[Level::hard].honour == Honour::none);
    CHECK(against[Level::master].honour == Honour::held);
    CHECK(recent.size() == Records::recent_kept);
    CHECK(recent.front() == game(Level::master, draw));
}
