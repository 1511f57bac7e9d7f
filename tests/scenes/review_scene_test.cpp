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

TEST_CASE("a click goes to a move and says so, also while the keys are on the board", "[scenes]") {
    Stage stage(lost_game());
    open_review(stage);
    stage.press(Command::lessons);
    stage.click("redo");
    CHECK(stage.shows("Move 3, by Bolt"));
    stage.announced();
    stage.click("move/6");
    CHECK(contains(stage.announced(), "Move 7, by Bolt"));
}

TEST_CASE("the better move and the values wait until they are asked for", "[scenes]") {
    Stage stage(lost_game());
    open_review(stage);
    CHECK_FALSE((stage.shows("Better was") || stage.shows("Draws")));
    CHECK(stage.shows("Accuracy: you 0%, Bolt 100%"));
    stage.click("subject/1");
    CHECK(stage.shows("Better was D. It is the only safe move"));
    CHECK((stage.shows("Draws") && stage.shows("Loses in 3")));
    stage.press(Command::confirm);
    CHECK(stage.shows("You played 9."));
    stage.press(Direction::right);
    CHECK(stage.shows("Better was"));
    stage.press(Direction::right);
    CHECK(stage.shows("Move 3, by Bolt"));
}

TEST_CASE("a game that is begun from a review leaves the player their side, and a move to make",
          "[scenes]") {
    Stage stage(lost_game());
    open_review(stage);
    SECTION("at the rival's winning move") {
        click(stage, {"move/6", "try-again"});
        CHECK(stage.logged("move ").ends_with("O 5,O 1,X 9,O 7,X 4,O 3"));
    }
    SECTION("after a move that was tried") {
        stage.click(move_of(5));
        click(stage, {"try-again"});
        CHECK(contains(stage.logged("move "), "O 1,X 5,O "));
    }
    CHECK(stage.shows("Your turn"));
}

TEST_CASE("a position that is being set up is not lost by one press", "[scenes]") {
    Stage stage({});
    click(stage, {"learn", "analysis", "set-up"});
    stage.type("588", Device::keyboard);
    CHECK(stage.shows("X to play"));
    for (const char* rules : {"rules/1", "rules/0"}) {
        click(stage, {rules, "back"});
        REQUIRE(stage.shows("Discard this position?"));
        click(stage, {"keep"});
    }
    click(stage, {"done"});
    CHECK(stage.shows("X wins in 3"));
    click(stage, {"set-up"});
    stage.type("1", Device::keyboard);
    click(stage, {"back", "discard"});
    CHECK((stage.scene() == "analysis" && stage.shows("X wins in 3")));
}

TEST_CASE("a mistake is played out with real marks to the end, and Back returns", "[scenes]") {
    Stage stage(lost_game());
    open_review(stage);
    click(stage, {"play-out"});
    CHECK((stage.shows("O won") && stage.find("move/6") != nullptr));
    stage.press(Command::previous_page);
    stage.settle();
    CHECK(stage.shows("O wins in 1"));
    stage.press(Command::back);
    CHECK((stage.scene() == "review" && stage.shows("Move 2 cost you most")));
    CHECK(stage.games().size() == 1);
}

TEST_CASE("the result says why the game was lost, and the review leads to its lesson", "[scenes]") {
    Stage stage(lost_game());
    CHECK(stage.shows("Move 2 let Bolt get two ways to win."));
    CHECK(contains(stage.announced(), "Move 2 let Bolt get two ways to win."));
    click(stage, {"review", "lesson"});
    CHECK(stage.logged("lesson ") == "classic-fork started");
    stage.press(Command::back);
    CHECK(stage.scene() == "review");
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

TEST_CASE("any moves can be tried for both sides, by every device", "[scenes]") {
    Stage stage(lost_game());
    open_review(stage);
    SECTION("mouse") {
        stage.click(move_of(5));
        stage.click(move_of(8));
    }
    SECTION("top row") {
        stage.type("58", Device::keyboard);
    }
    SECTION("numpad") {
        stage.press(Command::lessons, Device::numpad);
        stage.type("58");
    }
    SECTION("pad") {
        for (const PadButton button : {PadButton::x, PadButton::a, PadButton::up, PadButton::a}) {
            stage.trigger(button, Device::xbox);
        }
    }
    stage.settle();
    CHECK((stage.shows("Best play draws") && stage.shows("Best for X is") &&
           stage.shows("Best line")));
    CHECK(stage.words_on("move/2") == "O plays 8.");

    stage.press(Command::previous_page);
    stage.type("9", Device::keyboard);
    stage.settle();
    CHECK(stage.words_on("move/2") == "O plays 9.");
    stage.press(Command::back);
    CHECK(stage.shows("Move 2 cost you most"));
}

TEST_CASE("the analysis board opens empty, and from a code, a FEN or a sketch", "[scenes]") {
    Stage stage({});
    click(stage, {"learn", "analysis"});
    CHECK((stage.scene() == "analysis" && stage.shows("Best play draws")));
    stage.act({Text{Text::Kind::pasted, "classic-x-19"}, Device::keyboard});
    stage.settle();
    CHECK((stage.scene() == "review" && stage.shows("Move 2 cost O most")));
    CHECK(stage.unfinished().empty());
    stage.press(Command::back);

    click(stage, {"set-up"});
    for (const int cell : {1, 2}) {
        stage.click(move_of(cell));
    }
    click(stage, {"done"});
    CHECK((stage.scene() == "set-up" && stage.shows("neither can be two marks ahead")));
    stage.type("44", Device::keyboard);
    click(stage, {"done"});
    CHECK((stage.scene() == "analysis" && stage.shows("Best for O is")));

    click(stage, {"try-again"});
    stage.type("9");
    stage.settle();
    CHECK((stage.logged("move ") == "O 9,X 3" && stage.scene() == "result"));
    CHECK((stage.find("share") == nullptr && stage.games().empty()));

    stage.act({Text{Text::Kind::pasted, "9/9/9/9/4x4/9/9/9/9 o 1 e5"}, Device::keyboard});
    stage.settle();
    CHECK((stage.scene() == "analysis" && stage.shows("Chances: X") && stage.shows("Best for O")));
}

TEST_CASE("on a phone, all of a classic game's moves are in sight", "[scenes]") {
    Stage::Script script = Stage::with({"--moves", "5 7 9 1 4 6 8 2 3"});
    script.viewport = {{390, 760}, {390, 760}};
    script.host.first_device = Device::touch;
    Stage stage(script);
    click(stage, {"review", "move/3"});
    CHECK(stage.find("moves")->overflow == 0);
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
    const auto values = std::ranges::count(stage.text(), '%') - 2; // The two accuracies.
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
    click(stage, {"review", "subject/1"});
    const auto is_d = [](const AccessibleNode& node) { return node.name.ends_with("empty (D)"); };
    CAPTURE(size.x, stage.text());
    CHECK(stage.find("words")->overflow == 0);
    CHECK((stage.shows("Better was D") &&
           std::ranges::count_if(stage.director().accessible_nodes(), is_d) == 1));
}
