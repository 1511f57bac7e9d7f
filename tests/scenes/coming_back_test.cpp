// The game after a restart, beside a second copy, and on the next day.
#include "learn/puzzle.hpp"
#include "learn/puzzle_judge.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

Stage::Script beside(Stage& first, Words options = {}) {
    return {.options = std::move(options), .folder = first.games_file().parent_path()};
}

Date fake_date;

Stage::Script on_fake_date(Words options = {}) {
    fake_date = std::chrono::sys_days(2027y / 1 / 4) + 12h;
    Stage::Script script = Stage::with(std::move(options));
    script.host.clock = [] { return fake_date; };
    return script;
}

void solve(Stage& stage, const Puzzle& puzzle) {
    Move move = puzzle.solution;
    for (Game game = puzzle.start; !stage.shows("Solved!");) {
        stage.click(move);
        stage.settle();
        game.play(move);
        if (const MoveList line = prove({game.position(), moves_left(puzzle, game)}).line;
            line.size() > 1) {
            game.play(line[0]);
            move = line[1];
        }
    }
}

} // namespace

TEST_CASE("a running score outlasts leaving and a restart, with no question", "[scenes]") {
    Stage first(Stage::with({"--opponent", "human"}));
    first.type("14253");
    first.settle();
    if (GENERATE(false, true)) {
        click(first, {"again", "back"});
    }
    click(first, {"menu"});
    CHECK(first.scene() == "menu");

    Stage second(beside(first));
    second.press(Command::confirm);
    CHECK(second.scene() == "choose-letter");
    click(second, {"back"});
    CHECK(second.words_on("continue") == "Next game: Classic, 1–0");
    click(second, {"continue"});
    CHECK(second.logged("game ") == "classic O");
    second.type("14253");
    CHECK(second.games().at(0).series_after().score == Score{1, 0, 1});
    CHECK(second.games().size() == 2);
    click(second, {"again", "back", "discard", "discard"});
    CHECK_FALSE(second.shows("Next game"));
}

TEST_CASE("the choice of who opens is a setting", "[scenes]") {
    Stage first({});
    click(first, {"computer", "opener/2"});
    REQUIRE(first.director().settings().first_move == FirstMove::computer);
    Stage second({.settings = first.director().settings()});
    click(second, {"computer", "letter/1"});
    CHECK((second.logged("game ") == "classic X" && !second.shows("Coin toss")));
}

TEST_CASE("a game that has gone on in another copy is caught up with, and stays one", "[scenes]") {
    Stage first(Stage::with({"--moves", "5"}));
    Stage second(beside(first, {"--continue"}));
    if (GENERATE(false, true)) {
        first.press(Command::back);
    }
    second.type("7");
    first.type("1");
    CHECK(first.shows("has moved on"));
    first.type("9");
    CHECK((first.games().size() == 1 && to_digits(first.games()[0].game.moves()) == "5 7 9"));
}

TEST_CASE("an idle menu shows what another copy has done", "[scenes]") {
    Stage idle({});
    idle.settle();
    Stage other(beside(idle, {"--learn"}));
    other.type("9");
    CHECK(idle.director().pass_time(400ms));
    CHECK(idle.help_on("learn") == "1 of 6 done");
}

TEST_CASE("the menu and the puzzles page turn over at midnight", "[scenes]") {
    Stage stage(on_fake_date({"--puzzle", "today"}));
    solve(stage, puzzle_of(day_of(fake_date)));
    CHECK(stage.shows("Come back tomorrow"));
    click(stage, {"confirm"});
    CHECK(stage.help_on("puzzles") == "Today’s is solved");
    fake_date += 24h;
    CHECK(stage.director().pass_time(1ms));
    CHECK(stage.help_on("puzzles") == "New one today");
    click(stage, {"puzzles"});
    CHECK(stage.shows("1 day in a row"));
    fake_date += 24h;
    stage.director().pass_time(1ms);
    CHECK(stage.shows("Solve it to start a streak"));
}

TEST_CASE("yesterday's puzzle, solved this morning, leads to today's", "[scenes]") {
    Stage stage(on_fake_date({"--puzzle", "today"}));
    const Puzzle& yesterdays = puzzle_of(day_of(fake_date));
    fake_date += 24h;
    solve(stage, yesterdays);
    CHECK((stage.shows("A new day has begun") && !stage.shows("tomorrow")));
    click(stage, {"confirm"});
    solve(stage, puzzle_of(day_of(fake_date)));
    CHECK(stage.shows("Your streak is 2 days"));
}
