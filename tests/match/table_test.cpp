#include "match/event_log.hpp"
#include "match/records.hpp"
#include "match/table.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <sstream>

using namespace ttt;
using namespace ttt::test;

namespace {

/// The textbook player, whose wins and blocks are certain.
const Series against_computer{{RuleSet::classic, Level::medium, Mark::x, Opener::player}};

Table::Services services(Table::Listener listener = {}) {
    static Thinker thinker(Worker::Mode::at_once);
    return {thinker, Seed{1}, std::move(listener)};
}

Scenario after(const char* moves) {
    return {.moves = MoveList(game_of(RuleSet::classic, moves).moves())};
}

/// Makes a person's moves, and lets the referee answer each.
void play(Table& table, std::initializer_list<int> moves) {
    for (const int move : moves) {
        REQUIRE_FALSE(table.send(command::Play{move_of(move)}).empty());
        table.advance();
    }
}

std::string moves_of(const Table& table) {
    return to_digits(table.referee().game().moves());
}

} // namespace

TEST_CASE("a taken cell or a move out of turn changes nothing", "[match]") {
    Table table(services(), against_computer);
    CHECK(table.advance().empty());
    table.send(command::Play{move_of(5)});
    const GameRecord before = table.referee().record();
    CHECK(table.referee().refusal(move_of(1)) == Refusal::out_of_turn);
    CHECK(table.send(command::Play{move_of(1)}).empty());
    CHECK(table.referee().record() == before);
    CHECK_FALSE(table.advance().empty());
    CHECK(table.referee().refusal(move_of(5)) == Refusal::cell_taken);
    CHECK(table.send(command::Play{move_of(5)}).empty());
    CHECK(table.referee().game().length() == 2);
}

TEST_CASE("undo goes back to the player's own turn, and the score follows", "[match]") {
    Table table(services(), against_computer, after("1 4 2 5"));
    play(table, {9});
    CHECK(table.referee().score() == Score{0, 0, 1});
    table.send(command::Undo{});
    CHECK(table.referee().game().length() == 4);
    CHECK(table.referee().score() == Score{});
    table.send(command::Redo{});
    CHECK(table.referee().score() == Score{0, 0, 1});

    table.send(command::Undo{});
    play(table, {3});
    CHECK(table.referee().score() == Score{1, 0, 0});
    table.send(command::Undo{});
    CHECK(table.referee().game().length() == 4);
}

TEST_CASE("the computer's opening move cannot be undone", "[match]") {
    Table table(services(), Series{{RuleSet::classic, Level::easy, Mark::x, Opener::computer}});
    CHECK_FALSE(table.advance().empty());
    CHECK_FALSE(table.referee().can(command::Undo{}));
}

TEST_CASE("two players take turns to open, and the coin is tossed for each game", "[match]") {
    const auto openers = [](const Setup& setup, int games) {
        Table table(services(), Series{setup});
        std::string letters;
        for (int game = 0; game < games; ++game, table.send(command::Rematch{Mark::x})) {
            letters += letter_of(table.referee().game().first());
            table.send(command::Resign{});
        }
        return letters;
    };
    CHECK(openers(Setup{}, 4) == "XOXO");
    const std::string tossed = openers({RuleSet::classic, Level::easy, Mark::x, Opener::toss}, 200);
    CHECK(std::abs(std::ranges::count(tossed, 'X') - 100) < 25);
    CHECK((contains(tossed, "XX") && contains(tossed, "OO")));
}

TEST_CASE("the score stays with the person who changes letter", "[match]") {
    Table table(services(), against_computer, after("1 4 2 5 3"));
    const GameId first = table.referee().record().id;
    table.send(command::Rematch{Mark::o});
    CHECK(table.referee().score() == Score{1, 0, 0});
    CHECK((table.referee().position().turn() == Mark::o && table.referee().awaits_person()));
    CHECK((table.referee().record().id != first && !table.referee().record().assisted));
}

TEST_CASE("practice scores nothing and cannot be undone past its start", "[match]") {
    Table practice(services(), against_computer,
                   practice_from(game_of(RuleSet::classic, "1 4 2 5")));
    CHECK_FALSE(practice.referee().can(command::Undo{}));
    play(practice, {3});
    CHECK(practice.referee().score() == Score{});
    practice.send(command::Rematch{Mark::x});
    CHECK(moves_of(practice) == "1 4 2 5");
}

TEST_CASE("a goal's refutation is played out and taken back, and its solution ends play",
          "[match]") {
    Scenario puzzle = practice_from(game_of(RuleSet::classic, "1 9 7 4"));
    puzzle.is_judged = true;
    Table::Services judged = services();
    judged.goal.judge = [](const Game& game, const Proof&) -> Judgement {
        if (game.last_move() == move_of(3)) {
            return Solved{};
        }
        return Refuted{MoveList(std::array{move_of(5), move_of(3), move_of(6)})};
    };
    Table table(judged, against_computer, puzzle);
    play(table, {8});
    for (const char* moves : {"1 9 7 4 8 5", "1 9 7 4 8 5 3", "1 9 7 4 8 5 3 6", "1 9 7 4"}) {
        CHECK((!table.referee().awaits_person() && !table.referee().is_over()));
        CHECK_FALSE(table.advance().empty());
        CHECK(moves_of(table) == moves);
    }
    CHECK_FALSE(table.referee().can(command::Redo{}));
    play(table, {3});
    CHECK((table.referee().is_over() && table.referee().a_person_won()));
    CHECK(moves_of(table) == "1 9 7 4 3");
}

TEST_CASE("the event log tells the game", "[match]") {
    std::ostringstream out;
    EventLog log(&out);
    Table table(
        services([&](const GameEvent& event, const Referee& changed) { log.game(event, changed); }),
        Series{}, after("1 4"));
    play(table, {2, 5, 3});
    table.send(command::Undo{});
    CHECK(out.str() ==
          "game classic X\nmove X 1\nmove O 4\nmove X 2\nmove O 5\nmove X 3\nresult X\nundo 4\n");
}

TEST_CASE("records count results, streaks and stars", "[match]") {
    Games games;
    const auto add = [&](Level level, const char* moves) -> GameRecord& {
        return *games.insert(games.begin(),
                             {{{RuleSet::classic, level}}, game_of(RuleSet::classic, moves)});
    };
    const char* win = "1 4 2 5 3";
    const char* draw = "5 7 9 1 4 6 8 2 3";
    for (const char* moves : {win, win, "1 4 2 5 9 6", win, "1"}) {
        add(Level::easy, moves);
    }
    add(Level::medium, win).assisted = true;
    add(Level::hard, draw);
    add(Level::master, draw);

    const Records records = records_of(games);
    const auto& [against, two_players, by_link, recent] = records[RuleSet::classic];
    CHECK(against[Level::easy].score == Score{3, 0, 1});
    CHECK(against[Level::easy].streak == 1);
    CHECK(against[Level::easy].best_streak == 2);
    CHECK(against[Level::easy].stars() == 3);
    CHECK(against[Level::medium].stars() == 0);
    CHECK(against[Level::hard].stars() == 0);
    CHECK(against[Level::master].stars() == 1);
    CHECK(recent.size() == RuleSetRecords::recent_kept);
    CHECK(recent.front() == games.front());
}
