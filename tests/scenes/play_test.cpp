#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

Stage::Script you_open() {
    return Stage::with({"--opponent", "medium", "--letter", "x", "--first", "x"});
}

Stage::Script two_players(const char* moves = "", const char* rules = "classic") {
    return Stage::with({"--rules", rules, "--moves", moves});
}

} // namespace

TEST_CASE("confirm alone gets from the menu to a board, and from a result to the next",
          "[scenes]") {
    const Action confirm =
        GENERATE(Action{Command::confirm, Device::keyboard}, Action{Command::confirm, Device::xbox},
                 Action{Digit{5}, Device::numpad, Command::confirm});
    Stage stage({});
    stage.act(confirm);
    stage.act(confirm);
    CHECK(stage.logged("scene ") == "menu,choose-letter,playing");
    CHECK(stage.shows("Coin toss"));
    stage.settle();
    CHECK(stage.shows(stage.logged("game ") == "classic X" ? "you go first" : "Misty goes first"));

    Stage finished(two_players("1 4 2 5"));
    finished.type("3");
    finished.act(confirm);
    CHECK(finished.scene() == "result");
    finished.settle();
    finished.act(confirm);
    CHECK(finished.logged("game ") == "classic X,classic O");
    CHECK(finished.shows("O to play"));
}

TEST_CASE("choose-letter sets the level and opener, and a typed letter starts", "[scenes]") {
    Stage stage(Stage::with({"--opponent", "easy"}));
    stage.type("8662266");
    stage.press(Command::letter_o);
    stage.settle();
    CHECK(stage.logged("game ") == "classic X");
    CHECK(stage.logged("move ").starts_with("X "));
    CHECK(stage.director().settings().level == Level::hard);
    CHECK(stage.director().settings().letter == Mark::o);
}

TEST_CASE("the computer pauses half a second, and a move out of turn is not queued", "[scenes]") {
    Stage stage(you_open());
    stage.type("52");
    CHECK(stage.shows("Wait for the other side"));
    CHECK(stage.director().take_feedback().sounds ==
          std::vector<Sound>{{Cue::x, 0}, {Cue::refused, 0}});
    stage.wait(450ms);
    CHECK(stage.logged("move ") == "X 5");
    stage.wait(60ms);
    CHECK(stage.logged("move O ").size() == 1);
    stage.settle();
    stage.type("5");
    CHECK(stage.shows("That cell is taken"));
    CHECK(stage.logged("move X ") == "5");
}

TEST_CASE("undo works while the computer thinks and after the end", "[scenes]") {
    Stage stage(you_open());
    stage.type("5");
    stage.click("undo");
    stage.settle();
    CHECK(stage.logged("undo ") == "0");
    CHECK(stage.logged("move ") == "X 5");
    stage.click("redo");
    stage.settle();
    CHECK(stage.logged("move O ").size() == 1);

    Stage drawn(two_players("5 7 9 1 4 6 8 2 3"));
    CHECK((drawn.shows("It’s a draw") && drawn.shows("Draws: 1")));
    drawn.press(Command::undo);
    CHECK((drawn.scene() == "playing" && !drawn.shows("Draws")));
}

TEST_CASE("back pauses the computer too, and the menu offers the game again", "[scenes]") {
    Stage stage(you_open());
    stage.type("5");
    stage.press(Command::back);
    stage.wait(2s);
    CHECK(stage.logged("move ") == "X 5");
    stage.click("menu");
    stage.settle();
    CHECK(stage.shows("Continue: Classic, Misty"));
    stage.press(Command::confirm);
    CHECK(stage.logged("move ") == "X 5,X 5");

    stage.press(Command::back);
    stage.click("restart");
    stage.click("restart");
    stage.type("1");
    CHECK(stage.logged("move ") == "X 5,X 5,X 1");
}

TEST_CASE("the cursor steps over marks and stops at the edges; devices mix", "[scenes]") {
    Stage stage(two_players("4"));
    for (const Direction direction :
         {Direction::left, Direction::left, Direction::up, Direction::up}) {
        stage.press(direction, Device::playstation);
    }
    stage.press(Command::confirm);
    stage.click(move_of(3));
    stage.press(Direction::up, Device::xbox);
    stage.press(Command::confirm, Device::numpad);
    CHECK(stage.logged("move ") == "X 4,O 7,X 3,O 6");
}

TEST_CASE("a held digit places one mark", "[scenes]") {
    Stage stage(two_players());
    stage.act({Digit{5, true}, Device::numpad});
    CHECK(stage.logged("move ").empty());

    // Nor does the winning key, still held, move the focus off Play again.
    stage.type("41526");
    stage.act({Digit{6, true}, Device::numpad, Direction::right});
    stage.settle();
    stage.press(Command::confirm);
    CHECK(stage.scene() == "playing");
}

TEST_CASE("phone order changes only the top row, and the digits shown while it is in use",
          "[scenes]") {
    Stage::Script script = two_players();
    script.settings.digit_order = DigitOrder::phone;
    Stage stage(script);
    stage.type("1", Device::keyboard);
    CHECK(stage.shows("7 8 9 4 5 6 2 3 "));
    stage.type("1", Device::numpad);
    CHECK(stage.shows("2 3 4 5 6 8 9 "));
    CHECK(stage.logged("move ") == "X 7,O 1");
}

TEST_CASE("in Ultimate two digits play a free board, one a forced board, and back cancels",
          "[scenes]") {
    Stage stage(two_players("", "ultimate"));
    stage.type("1");
    stage.press(Command::back);
    CHECK(stage.scene() == "playing");
    stage.type("573");
    CHECK(stage.logged("move ") == "X 57,O 73");
    stage.click(move_of(99));
    CHECK(stage.shows("must be in the bottom right board"));
}

TEST_CASE("in Ultimate the cursor crosses all boards when free and stays in a forced one",
          "[scenes]") {
    Stage stage(two_players("", "ultimate"));
    for (int move = 0; move < 2; ++move) {
        for (int step = 0; step < 9; ++step) {
            stage.press(move == 0 ? Direction::left : Direction::right, Device::xbox);
        }
        stage.press(Command::confirm, Device::xbox);
    }
    CHECK(stage.logged("move ") == "X 44,O 46");
}

TEST_CASE("vanishing shows the oldest marks and the limit; misere says the line lost", "[scenes]") {
    Stage stage(two_players(to_digits(endless_vanishing_game(50).moves()).c_str(), "vanishing"));
    stage.settle();
    CHECK((count_of(stage, Sprite::x_dotted) == 1 && count_of(stage, Sprite::o_dotted) == 1));
    CHECK(stage.shows("a draw in 10 moves"));

    Stage misere(two_players("7 5 8 1 9", "misere"));
    CHECK((misere.shows("O wins!") && misere.shows("X made three in a row, and that loses")));
}

TEST_CASE("the second half of a double click never answers the next scene", "[scenes]") {
    Stage stage({});
    stage.click("computer");
    stage.click("letter/0", Pointer::Kind::second_press);
    CHECK(stage.scene() == "choose-letter");
    stage.click("letter/0");
    CHECK(stage.scene() == "playing");

    // Within a scene, quick clicks all count.
    Stage undoing(two_players("1 2 3"));
    undoing.click("undo");
    undoing.click("undo", Pointer::Kind::second_press);
    CHECK(undoing.logged("undo ") == "2,1");
}

TEST_CASE("a click lands in its cell at any size and pixel density", "[scenes]") {
    Stage::Script script = two_players("", "ultimate");
    script.viewport =
        GENERATE(Viewport{{480, 360}, {480, 360}}, Viewport{{1280, 800}, {2560, 1600}},
                 Viewport{{600, 900}, {900, 1350}});
    Stage stage(script);
    stage.director().draw();
    Rect board;
    std::istringstream(stage.logged("board ")) >> board.x >> board.y >> board.w;
    stage.act({Pointer{Pointer::Kind::press, {board.x + board.w - 2, board.y + board.w * 0.3F}},
               Device::mouse});
    CHECK(stage.logged("move ") == "X 93");
}

TEST_CASE("prompts name the keys of the device used last", "[scenes]") {
    Stage stage(two_players());
    const auto [device, prompt] =
        GENERATE(std::pair(Device::keyboard, "U Undo"), std::pair(Device::numpad, "− Undo"),
                 std::pair(Device::xbox, "LB Undo"), std::pair(Device::playstation, "L1 Undo"),
                 std::pair(Device::nintendo, " L Undo"));
    stage.press(Direction::up, device);
    CHECK(stage.shows(prompt));
}

TEST_CASE("the prompts and the controls page follow the table that reads the keys", "[scenes]") {
    Stage::Script script = two_players("5");
    script.bindings.insert(script.bindings.begin(),
                           {Chord{letter_key('q'), Chord::With::control, true}, Command::undo});
    script.bindings.insert(script.bindings.begin(), {PadButton::x, Command::hint});
    Stage stage(script);
    CHECK(stage.shows("Ctrl+Shift+Q Undo"));
    stage.trigger(script.bindings[1].trigger, Device::keyboard);
    CHECK(stage.logged("undo ") == "0");
    for (const char* button : {"back", "help", "rules/4"}) {
        stage.click(button);
    }
    CHECK(stage.shows("Place Click 1-9 1-9 A Move Point Arrows 8 2 4 6 D-pad "));
    CHECK(stage.shows("Undo Button Ctrl+Shift+Q − LB Redo Button R + RB Hint Button H * X "));
    CHECK(stage.shows("Fullscreen Settings F11 Settings Settings "));
}

TEST_CASE("a finger looks before it plays, and may just miss Ultimate's forced board", "[scenes]") {
    Stage::Script script = two_players("55", "ultimate");
    script.host.first_device = Device::touch;
    script.viewport = {{360, 640}, {1080, 1920}};
    Stage stage(script);
    stage.settle();
    const auto marks = count_of(stage, Sprite::x);
    stage.click(move_of(57), Pointer::Kind::move);
    // The board that it would send X to has X's badge.
    CHECK(count_of(stage, Sprite::x) == marks + 1);
    stage.click(move_of(65));
    CHECK(stage.shows("must be in the centre board"));
    stage.click(move_of(64));
    CHECK(stage.logged("move ") == "X 55,O 56");
}

TEST_CASE("with reduced motion the frame after a move is already at rest", "[scenes]") {
    const bool reduced = GENERATE(false, true);
    Stage::Script script = two_players("1 4 2 5");
    script.settings.reduced_motion = reduced;
    Stage stage(script);
    stage.type("3");
    const DrawList at_once = stage.director().draw();
    stage.settle();
    CHECK((stage.director().draw() == at_once) == reduced);
}

TEST_CASE("a hint is shown, logged and marked on the board until the next move", "[scenes]") {
    Stage stage(two_players("1 9 7 4"));
    stage.press(Command::hint, Device::xbox);
    CHECK(stage.logged("hint ") == "3");
    CHECK(stage.shows("Hint: play the cell marked C. It makes two threats at once, at D and E. "));
    // A and B would pass for the pad's buttons.
    CHECK(stage.shows(" C D E "));
    stage.press(Command::confirm, Device::xbox);
    CHECK(stage.logged("move ").ends_with("X 3"));
    CHECK_FALSE(stage.shows("Hint:"));
}

TEST_CASE("move values are shown only when the setting is on", "[scenes]") {
    Stage::Script script = two_players("1");
    script.settings.move_values = GENERATE(false, true);
    Stage stage(script);
    stage.settle();
    CHECK(stage.shows("Loses in 3") == script.settings.move_values);
}
