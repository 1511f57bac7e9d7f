// The end of a game: its order, its prizes, and skipping it.
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

constexpr const char* to_a_win = "1 4 2 5 3";
constexpr const char* to_a_draw = "5 7 9 1 4 6 8 2 3";

/// X is about to play the last of these moves against Misty, after so many games like it.
Stage::Script before_the_end_of(const char* moves, std::size_t earlier = 0) {
    const Game whole = game_of(RuleSet::classic, moves);
    Stage::Script script = Stage::with({"--continue"});
    for (std::size_t game = 0; game <= earlier; ++game) {
        script.games.push_back({{{RuleSet::classic, Level::medium}},
                                game < earlier ? whole : whole.truncated(whole.length() - 1)});
    }
    return script;
}

bool has_buttons(Stage& stage) {
    return stage.director().tree().find("again") != nullptr;
}

std::string cues_heard(Stage& stage) {
    std::string heard;
    for (const Sound& sound : stage.director().take_feedback().sounds) {
        heard.append(name_of(sound.cue)).append(sound.speaker ? " by a rival, " : ", ");
    }
    return heard;
}

} // namespace

TEST_CASE("the piece lands before the result shows, but the log does not wait", "[scenes]") {
    Stage stage(before_the_end_of(to_a_win, 2));
    stage.settle();
    cues_heard(stage);
    stage.type("3");
    CHECK((stage.logged("result ") == "X" && stage.scene() == "result"));
    stage.wait(400ms);
    CHECK((!has_buttons(stage) && cues_heard(stage) == "x, "));
    stage.wait(700ms);
    CHECK((has_buttons(stage) && cues_heard(stage) == "win, "));
    CHECK(count_of(stage, Sprite::trophy) == 0);
    stage.settle();
    CHECK(cues_heard(stage) == "cheer by a rival, star, trophy, ");
    CHECK((count_of(stage, Sprite::star, true) == 3 && count_of(stage, Sprite::trophy) == 1));
    CHECK(stage.shows("Three stars! Misty’s trophy is yours."));

    click(stage, {"menu", "records"});
    CHECK((count_of(stage, Sprite::trophy, true) == 1 && stage.shows("Trophies: 1 of 7")));
    CHECK((stage.shows("Medium") && !stage.shows("Beginner")));
}

TEST_CASE("one press skips it all and does nothing else, and Back still leaves", "[scenes]") {
    Stage stage(before_the_end_of(to_a_win));
    stage.type("3");
    // The second half of a doubled press.
    stage.press(Command::confirm);
    CHECK_FALSE(has_buttons(stage));
    stage.wait(Seconds(GENERATE(0.42, 1.1, 1.6)));
    cues_heard(stage);
    const bool leaves = GENERATE(false, true);
    stage.press(leaves ? Command::back : Command::confirm);
    if (leaves) {
        CHECK(stage.scene() == "menu");
    } else {
        CHECK((has_buttons(stage) && count_of(stage, Sprite::star, true) == 1));
        stage.press(Command::confirm);
        stage.click("again", Pointer::Kind::second_press);
        CHECK(stage.scene() == "result");
    }
    stage.settle();
    CHECK_FALSE(contains(cues_heard(stage), "star"));
}

TEST_CASE("a rival's greeting is heard in a game that is started from the menu", "[scenes]") {
    Stage stage({.options = {"--first", "x"}});
    click(stage, {"computer", "letter/0"});
    CHECK(contains(cues_heard(stage), "chat by a rival"));
}

TEST_CASE("on a phone the board stays put as the last piece lands", "[scenes]") {
    Stage::Script script = before_the_end_of(to_a_win);
    script.viewport = {{390, 844}, {390, 844}};
    script.host.first_device = Device::touch;
    Stage stage(script);
    const std::optional<Rect> before = stage.director().draw().board;
    stage.click(move_of(3));
    CHECK((stage.scene() == "result" && stage.director().draw().board == before));
}

TEST_CASE("with reduced motion the result is there at once", "[scenes]") {
    Stage::Script script = before_the_end_of(to_a_win);
    script.settings.reduced_motion = true;
    Stage stage(script);
    stage.type("3");
    CHECK((has_buttons(stage) && count_of(stage, Sprite::star, true) == 1));
}

TEST_CASE("a win with help is celebrated, and a loss or a draw is not", "[scenes]") {
    const auto [moves, last, medals] = GENERATE(table<const char*, const char*, int>(
        {{"1 4 2 5", "3", 1}, {"1 4 2 5", "9", 0}, {"5 7 9 1 4 6 8 2", "3", 0}}));
    Stage stage(Stage::with({"--opponent", "master", "--letter", "x", "--moves", moves}));
    stage.type(last);
    stage.settle();
    REQUIRE(stage.scene() == "result");
    CHECK((count_of(stage, Sprite::medal) == medals && count_of(stage, Sprite::rays) == medals));
    CHECK(count_of(stage, Sprite::star) == 0);
}

TEST_CASE("after three draws in classic, Ultimate is suggested once", "[scenes]") {
    const std::size_t earlier = GENERATE(1U, 2U);
    Stage stage(before_the_end_of(to_a_draw, earlier));
    stage.type("3");
    REQUIRE(stage.shows("Try Ultimate") == (earlier == 2));
    if (earlier == 2 && GENERATE(false, true)) {
        click(stage, {"deeper-rules"});
        CHECK((stage.scene() == "playing" && stage.find("cell/80") != nullptr));
    } else if (earlier == 2) {
        stage.press(Command::undo);
        stage.press(Command::redo);
        CHECK((stage.scene() == "result" && !stage.shows("Ultimate")));
    }
}

TEST_CASE("a small board that is won has a sound of its own", "[scenes]") {
    Stage stage(Stage::with({"--rules", "ultimate", "--moves", "51 15 52 25"}));
    stage.type("3");
    stage.settle();
    CHECK(cues_heard(stage) == "x, board, ");
}
