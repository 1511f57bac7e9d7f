// The list of games, the questions before a loss, and messages about the files.
#include "database/sqlite.hpp"
#include "scenes/scenes.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

TEST_CASE("any stored game is found by month, day and page, and reviewed", "[scenes]") {
    Stage::Script script;
    script.games = games_over_months();
    Stage stage(script);
    stage.click("records");
    stage.settle();
    stage.click("all-games");
    stage.settle();
    CHECK((stage.shows("March 2020") && stage.shows("1 to 6 of 25")));

    stage.type("888");
    stage.press(Direction::down);
    stage.press(Direction::left);
    CHECK((stage.shows("February 2020") && stage.shows("9 to 14 of 25")));
    stage.press(Direction::down);
    stage.press(Direction::left);
    CHECK((stage.shows("Day 10 Feb 2020") && stage.shows("13 to 18 of 25")));
    click(stage, {"next-page", "next-page"});
    CHECK((stage.shows("20 to 25 of 25") && stage.shows("10 Dec 2019")));
    for (int row = 0; row < 6; ++row) {
        stage.press(Direction::down);
    }
    stage.press(Command::confirm);
    CHECK(stage.scene() == "review");
    stage.press(Command::back);
    stage.settle();
    CHECK(stage.shows("20 to 25 of 25"));
}

TEST_CASE("an older unfinished game is continued or resigned from the menu", "[scenes]") {
    Stage::Script script;
    script.games = {{{{RuleSet::classic, Level::hard}}, game_of(RuleSet::classic, "1 5")},
                    {{{RuleSet::misere}}, game_of(RuleSet::misere, "7")}};
    Stage stage(script);
    CHECK(stage.shows("Continue: Misère"));
    stage.click("more-games");
    stage.settle();
    stage.click("game/1");
    if (GENERATE(false, true)) {
        stage.click("continue");
        CHECK((stage.scene() == "playing" && stage.logged("move ") == "X 1,O 5"));
        return;
    }
    stage.click("resign");
    stage.settle();
    CHECK(stage.shows("1 to 1 of 1"));
    stage.click("listing/0");
    stage.click("game/0");
    stage.settle();
    CHECK(stage.shows("You resigned"));
    stage.press(Command::back);
    stage.press(Command::back);
    stage.settle();
    CHECK((stage.scene() == "menu" && !stage.shows("More")));
    stage.click("records");
    stage.settle();
    CHECK(stage.shows("Hard 0 0 1 "));
}

TEST_CASE("games are exported to a file, and a dropped one is imported once", "[scenes]") {
    const TempFolder folder;
    Stage::Script script;
    script.games = games_over_months();
    script.host.export_folder = folder.path();
    Stage from(script);
    for (const char* button : {"records", "all-games", "export"}) {
        from.click(button);
        from.settle();
    }
    const std::string file = from.director().take_feedback().file_to_offer;
    CHECK((file == folder / "tictactoe-games.db" && from.shows("25 games are exported")));

    Stage to({});
    for (const char* said : {"25 games are imported", "is here already"}) {
        to.act({Text{Text::Kind::dropped_file, file}, Device::mouse});
        to.settle();
        CHECK((to.shows(said) && to.shows("Continue: Ultimate")));
        to.wait(8s);
    }
    to.press(Command::confirm);
    to.act({Text{Text::Kind::dropped_file, file}, Device::mouse});
    CHECK(to.shows("go to the menu first"));
}

TEST_CASE("a mouse can leave a question that has no answer for leaving", "[scenes]") {
    Stage stage({.games = games_over_months()});
    click(stage, {"more-games", "game/0"});
    REQUIRE(stage.scene() == "unfinished");
    click(stage, {"back"});
    CHECK(stage.scene() == "games");
}

TEST_CASE("where there is no quitting, the menu has no Quit", "[scenes]") {
    Stage::Script script;
    script.host.can_quit = GENERATE(false, true);
    CHECK((Stage(script).words_on("quit") == "Quit") == script.host.can_quit);
}

TEST_CASE("restart asks first, unless there is nothing to lose", "[scenes]") {
    Stage stage(Stage::with({"--moves", "5"}));
    stage.press(Command::back);
    stage.click("restart");
    stage.press(Command::confirm);
    CHECK(stage.logged("game ") == "classic X");
    for (const char* button : {"back", "restart", "restart", "back", "restart"}) {
        stage.click(button);
    }
    CHECK(stage.logged("scene ") ==
          "playing,pause,restart,playing,pause,restart,playing,pause,playing");
    CHECK(stage.logged("game ") == "classic X,classic X,classic X");
}

TEST_CASE("a match is discarded from the list with no result, and its games stay", "[scenes]") {
    Stage stage(Stage::with({"--best-of", "3"}));
    stage.type("14253");
    click(stage, {"menu", "records", "all-games", "game/0", "discard"});
    CHECK((stage.shows("1 to 1 of 1") && stage.unfinished().empty()));
    click(stage, {"back", "clear"});
    CHECK(stage.shows("their stars go too"));
}

TEST_CASE("the window asks before it joins two players of one name", "[scenes]") {
    const bool joins = GENERATE(false, true);
    Stage from({});
    Stage to({});
    for (Stage* stage : {&from, &to}) {
        stage->store().keep(Player{stage->store().playing().id}.renamed("Ana"));
    }
    to.act({Text{Text::Kind::dropped_file, from.games_file().string()}, Device::mouse});
    to.settle();
    CHECK((to.scene() == "same-player" && to.store().players().listed().size() == 1));
    click(to, {joins ? "join" : "cancel"});
    CHECK(to.store().players().listed().size() == (joins ? 1 : 2));
    CHECK(to.shows("1 player is added") != joins);
}

TEST_CASE("a message goes by real time, with no ticks", "[scenes]") {
    Stage stage({});
    stage.settle();
    stage.director().tell(tr("Something happened."));
    CHECK_FALSE(stage.director().is_busy());
    CHECK(stage.director().time_left() == Seconds(7));
    CHECK_FALSE(stage.director().pass_time(6s));
    CHECK(stage.shows("Something happened."));
    CHECK(stage.director().pass_time(1s));
    CHECK_FALSE(stage.shows("Something happened."));
}

TEST_CASE("moves appear while the store is stuck, and quitting unsaved asks first", "[scenes]") {
    Stage::Script script = Stage::with({"--opponent", "human"});
    script.mode = Worker::Mode::background;
    Stage stage(script);
    sql::Connection other(stage.games_file());
    other.run("BEGIN EXCLUSIVE");
    stage.type("51");
    CHECK(stage.logged("move ") == "X 5,O 1");
    const auto says_unsaved = [&] {
        stage.wait(tick_length);
        return stage.shows("not saved yet");
    };
    CHECK(eventually(says_unsaved));
    for (const char* button : {"back", "menu", "quit"}) {
        stage.click(button);
    }
    CHECK((stage.scene() == "quit" && !stage.director().wants_to_quit()));
    stage.click("stay");
    CHECK(stage.shows("Continue"));

    other.run("COMMIT");
    CHECK(eventually(std::not_fn(says_unsaved)));
    stage.click("quit");
    CHECK(stage.director().wants_to_quit());
}

TEST_CASE("moves, results, refusals and changes of focus are announced", "[scenes]") {
    Stage stage(Stage::with({"--moves", "1 4 2 5"}));
    stage.type("13");
    stage.settle();
    stage.press(Direction::right);
    stage.click("menu");
    stage.click("settings");
    stage.press(Direction::down);
    stage.press(Direction::right);
    CHECK(stage.announced() ==
          "X to play|That cell is taken.|X plays 3.|X wins!|Play again|Review|Tic-Tac-Toe|"
          "Play Classic, against Misty|Settings|Fullscreen Off|F11 switches at any time.|"
          "Theme Dark|The look of the whole game. Paper has its own sounds too.|"
          "Theme Light|The look of the whole game. Paper has its own sounds too.|");
}
