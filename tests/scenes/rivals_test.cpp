// The rivals, their stars and the ways into a game, as a player meets them.
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

GameRecord stored(Level level, const char* moves) {
    return {{{RuleSet::classic, level}}, game_of(RuleSet::classic, moves)};
}

/// Takes up the last of these games, which X plays without help.
Stage::Script continuing(Games games) {
    Stage::Script script = Stage::with({"--continue"});
    script.games = std::move(games);
    return script;
}

std::ptrdiff_t stars_shown(Stage& stage) {
    stage.settle();
    return count_of(stage, Sprite::star, true);
}

} // namespace

TEST_CASE("a win without help earns a star, and the next rival is offered", "[scenes]") {
    Stage stage(continuing({stored(Level::medium, "1 4 2 5 3"), stored(Level::medium, "1 4 2 5")}));
    stage.type("3");
    CHECK(stars_shown(stage) == 2);
    CHECK(stage.shows("A star! You beat Misty without help."));
    stage.press(Command::undo);
    stage.press(Command::redo);
    CHECK(stars_shown(stage) == 0);
    stage.click("next-rival");
    stage.settle();
    CHECK((stage.scene() == "playing" && stage.shows("Rusty Hard")));
    CHECK(stage.director().settings().level == Level::hard);

    stage.press(Command::back);
    stage.click("menu");
    stage.click("computer");
    CHECK(stars_shown(stage) == 2);
}

TEST_CASE("a win with help earns no star, and the game says why", "[scenes]") {
    Stage stage(continuing({stored(Level::medium, "1 4 2 5")}));
    stage.press(Command::hint);
    stage.type("3");
    CHECK(stars_shown(stage) == 0);
    CHECK(stage.shows("Do that without help to earn a star."));
}

TEST_CASE("a draw earns a star only from a rival that cannot be beaten", "[scenes]") {
    const Level level = GENERATE(Level::champion, Level::master);
    Stage stage(continuing({stored(level, "5 7 9 1 4 6 8 2")}));
    stage.type("3");
    CHECK(stars_shown(stage) == (level == Level::master ? 1 : 0));
    CHECK(stage.shows("Bolt cannot be beaten, and you held the draw.") == (level == Level::master));
}

TEST_CASE("an easier rival is offered after three losses in a row", "[scenes]") {
    const int earlier = GENERATE(1, 2);
    Games games;
    for (int loss = 0; loss < earlier; ++loss) {
        games.push_back(stored(Level::hard, "1 4 2 5 9 6"));
    }
    games.push_back(stored(Level::hard, "1 4 2 5 9"));
    Stage stage(continuing(games));
    stage.settle();
    REQUIRE(stage.shows("You lose"));
    CHECK(stage.shows("Play Misty") == (earlier == 2));
}

TEST_CASE("a rival answers a double threat, unless its lines are turned off", "[scenes]") {
    Stage::Script script = continuing({stored(Level::medium, "1 9 7 4")});
    script.settings.rival_lines = GENERATE(true, false);
    Stage stage(script);
    stage.type("3");
    CHECK(stage.shows("Two ways? Oh no.") == script.settings.rival_lines);
    CHECK(contains(stage.announced(), "Two ways?") == script.settings.rival_lines);
    CHECK(count_of(stage, Sprite::misty) == 1);
    stage.settle();
    stage.press(Command::undo);
    CHECK_FALSE(stage.shows("Two ways?"));

    stage.wait(Ambience::lasts);
    const DrawList at_rest = stage.director().draw();
    stage.wait(Seconds(5));
    CHECK((!stage.director().is_moving() && stage.director().draw() == at_rest));
}

TEST_CASE("one press or one click on the menu starts a game", "[scenes]") {
    Stage stage({});
    SECTION("a cell, as the first move") {
        stage.click(move_of(7));
        CHECK(stage.logged("move ") == "X 7");
    }
    SECTION("a digit of the top row") {
        stage.type("3", Device::keyboard);
        CHECK(stage.logged("move ") == "X 3");
    }
    SECTION("a cell of the chosen rule set") {
        stage.click("rules/3");
        stage.click(move_of(59));
        CHECK(stage.logged("move ") == "X 59");
    }
    SECTION("a letter") {
        stage.press(Command::letter_o);
        CHECK(stage.director().settings().letter == Mark::o);
    }
    SECTION("a pad") {
        stage.trigger(PadButton::y, Device::xbox);
    }
    CHECK(stage.logged("scene ") == "menu,playing");
}

TEST_CASE("a first move on the menu's board is no help", "[scenes]") {
    bool assisted = true;
    Stage::Script script;
    script.listener = [&](const GameEvent&, const Referee& referee) {
        assisted = referee.record().assisted;
    };
    Stage stage(script);
    stage.click(move_of(5));
    CHECK_FALSE(assisted);
}

TEST_CASE("empty records invite a first game", "[scenes]") {
    Stage stage({});
    stage.click("records");
    stage.click("rules/1");
    stage.settle();
    CHECK((stage.shows("Misty is ready") && !stage.shows("0")));
    stage.click("start");
    stage.press(Command::confirm);
    CHECK(stage.logged("game ").starts_with("misere"));
}

TEST_CASE("a pad has its own prompts from the start, and losing it pauses the game", "[scenes]") {
    Stage stage({});
    stage.act({PadChange::plugged_in, Device::xbox});
    CHECK(stage.shows("A Select LB RB Rule set Y Play now"));
    stage.trigger(PadButton::y, Device::xbox);
    stage.point({10, 10}, Pointer::Kind::move);
    stage.act({PadChange::unplugged, Device::xbox});
    CHECK((stage.scene() == "pause" && stage.shows("Esc Back")));
    stage.act({PadChange::plugged_in, Device::xbox});
    CHECK(stage.shows("A Select"));

    // Someone who is playing by keys is left alone.
    stage.press(Command::confirm);
    stage.act({PadChange::plugged_in, Device::xbox});
    stage.act({PadChange::unplugged, Device::xbox});
    CHECK(stage.scene() == "playing");
}

TEST_CASE("going back to the menu finds the focus where it was", "[scenes]") {
    Stage::Script script;
    script.games = {stored(Level::easy, "5")};
    Stage stage(script);
    for (const char* button : {"computer", "learn", "records", "settings"}) {
        stage.click(button);
        const std::string opened(stage.scene());
        stage.trigger(PadButton::b, Device::xbox);
        stage.settle();
        stage.trigger(PadButton::a, Device::xbox);
        CHECK(stage.scene() == opened);
        stage.trigger(PadButton::b, Device::xbox);
    }
}
