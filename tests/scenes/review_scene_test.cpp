// The review as a player meets it.
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

Stage::Script lost_game(const char* moves = "1 9 7 4 3 2 5") {
    return Stage::with({"--opponent", "master", "--letter", "x", "--first", "o", "--moves", moves});
}

/// By key, so that cells go by their digits.
void open_review(Stage& stage) {
    stage.settle();
    stage.click("review");
    stage.settle();
    stage.press(Command::letter_x);
}

} // namespace

TEST_CASE("review opens at the turning point and steps through the game", "[scenes]") {
    Stage stage(lost_game());
    open_review(stage);
    CHECK(stage.shows("Move 2 cost you most "));
    CHECK(stage.shows("You played 9. It lets Bolt play 3"));
    stage.trigger(PadButton::right_shoulder, Device::xbox);
    CHECK(stage.shows("Move 3, by Bolt"));
    CHECK((stage.shows("Wins in 3") && stage.shows("Draws")));
    stage.type("44");
    CHECK(stage.shows("Move 1, by Bolt"));
    stage.click("move/6");
    CHECK(stage.shows("Move 7, by Bolt"));
}

TEST_CASE("the answer stays hidden until it is asked for", "[scenes]") {
    Stage stage(lost_game());
    open_review(stage);
    CHECK_FALSE((stage.shows("Better") || stage.shows("Draws")));
    stage.click("why");
    stage.settle();
    CHECK(stage.shows("A B C D E F "));
    CHECK_FALSE((stage.shows("Better") || stage.shows("Draws")));
    stage.click("better");
    CHECK(stage.shows("Better was D."));
    stage.press(Command::confirm);
    CHECK((stage.shows("Draws") && stage.shows("Loses in 3")));
}

TEST_CASE("a reason that names the right cell waits for Show why", "[scenes]") {
    Stage stage(lost_game("5 1 4 7 6"));
    open_review(stage);
    CHECK(stage.shows("You played 7. Can you see what it allows?"));
    stage.press(Direction::down);
    stage.press(Direction::down);
    stage.press(Command::confirm);
    CHECK(stage.shows("It lets Bolt win the game at 6."));
}

TEST_CASE("the opponent's mistake is one step away, and is there to be punished", "[scenes]") {
    Stage stage(lost_game("1 9 5 2 7 4 3"));
    open_review(stage);
    CHECK(stage.shows("Move 4 cost you most"));
    stage.press(Command::hint);
    CHECK(stage.shows("Move 2 gave the game away"));
    stage.press(Command::hint);
    CHECK((stage.shows("Bolt slipped at move 3") && stage.shows("slip ")));
    stage.click("try-again");
    CHECK((stage.shows("Your turn") && stage.shows("Can you punish that move?")));
    CHECK(stage.logged("move ").ends_with("O 3,O 1,X 9,O 5"));
}

TEST_CASE("Show why never begins by putting the line away", "[scenes][slow]") {
    // No reason tells move 22 from the better one.
    const char* const moves = "99 92 22 24 48 82 26 65 51 12 21 13 31 11 52 23 34 49 98 86 62 27 "
                              "76 66 63 37 75 53 39 95 59 94 42 25 55 96 61 45 74 41 35";
    Stage::Script script = Stage::with({"--rules", "ultimate", "--first", "o", "--moves", moves});
    script.effort = {};
    Stage stage(script);
    open_review(stage);
    int lines_unasked = 0;
    for (int mistake = 0; mistake < 8; ++mistake) {
        stage.press(Command::hint, Device::xbox);
        stage.settle();

        if (stage.shows("C D E")) {
            ++lines_unasked;
            stage.click("why");
            stage.settle();
            CHECK(stage.shows("A B C"));
        }
    }
    CHECK(lines_unasked > 0);
}

TEST_CASE("any cell can be explored, by every device", "[scenes]") {
    Stage stage(lost_game());
    open_review(stage);
    SECTION("mouse") {
        stage.click(move_of(5));
        CHECK(stage.shows("What about D? It is the only safe move"));
    }
    SECTION("top row") {
        stage.type("5", Device::keyboard);
        CHECK(stage.shows("What about 5? It is the only safe move"));
    }
    SECTION("numpad") {
        stage.type("855");
        CHECK(stage.shows("What about 5? It is the only safe move"));
    }
    SECTION("pad") {
        for (const PadButton button : {PadButton::left, PadButton::a, PadButton::a}) {
            stage.trigger(button, Device::xbox);
        }
        CHECK(stage.shows("What about F? It is the only safe move"));
        stage.trigger(PadButton::b, Device::xbox);
    }
    stage.settle();
    CHECK(stage.shows("The best reply is"));
    CHECK(stage.scene() == "review");
}

TEST_CASE("review of a game with no mistake says so", "[scenes]") {
    Stage stage(Stage::with({"--moves", "5 7 9 1 4 6 8 2 3"}));
    open_review(stage);
    CHECK(stage.shows("Nobody made a mistake"));
}

TEST_CASE("an Ultimate review shows its progress, and then only the values that matter",
          "[scenes]") {
    Stage::Script script = Stage::with({"--rules", "ultimate", "--moves", ultimate_nearly_won});
    script.mode = Worker::Mode::background;
    script.effort.review_nodes = 500;
    Stage stage(script);
    stage.type("7");
    stage.click("review");
    CHECK(stage.shows("of 17…"));
    stage.settle();
    CHECK(stage.shows("Faint bars"));
    for (int step = 0; step < 17; ++step) {
        stage.press(Direction::left);
    }
    REQUIRE(stage.shows("Move 1, by X"));
    const auto values = std::ranges::count(stage.text(), '%');
    CHECK((values >= 3 && values <= 4));
}

TEST_CASE("trying again leaves the score, the original game and the records alone", "[scenes]") {
    Stage stage(lost_game());
    stage.settle();
    const std::string result = stage.text();
    stage.click("review");
    stage.click("try-again");
    CHECK(stage.shows("Practice"));
    CHECK((contains(result, " You 0 ") && !stage.shows(" You 0 ")));
    for (const char* digit : {"2", "3", "4", "5", "6", "7", "8", "9"}) {
        stage.click(move_of(std::stoi(digit)));
        stage.settle();
    }
    REQUIRE(stage.scene() == "result");
    stage.click("review");
    stage.press(Command::back);
    stage.settle();
    CHECK(stage.text() == result);

    stage.click("menu");
    stage.click("records");
    stage.settle();
    CHECK(stage.shows("Master 0 0 1 0 0 "));
}

TEST_CASE("the coach's words are all in sight, and a cell's name has the letter they use",
          "[scenes]") {
    Stage::Script script = Stage::with({"--moves", "5 8 1 7 9"});
    const Vec2 size = GENERATE(Vec2{800, 600}, Vec2{1280, 800}, Vec2{360, 640});
    script.viewport = {size, size};
    Stage stage(script);
    click(stage, {"review", "better"});
    const auto is_d = [](const AccessibleNode& node) { return node.name.ends_with("empty (D)"); };
    CAPTURE(size.x, stage.text());
    CHECK(stage.find("words")->overflow == 0);
    CHECK((stage.shows("Better was D") &&
           std::ranges::count_if(stage.director().accessible_nodes(), is_d) == 1));
}
