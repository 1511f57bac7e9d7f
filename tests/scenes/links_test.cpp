// Games by link, between two copies of the game.
#include "rules/game_code.hpp"
#include "support/catch.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

void paste(Stage& stage, const std::string& text) {
    stage.act({Text{Text::Kind::pasted, text}, Device::keyboard});
    stage.settle();
}

/// Plays a move, and returns what is then sent.
std::string answer(Stage& stage, const char* digit) {
    stage.type(digit);
    stage.settle();
    if (stage.scene() == "result") {
        stage.press(Command::confirm);
    }
    REQUIRE(stage.scene() == "share");
    stage.press(Command::confirm);
    return stage.director().take_feedback().text_to_send;
}

std::string stored(Stage& stage) {
    std::string codes;
    for (const GameRecord& game : stage.store().all_games().wait()) {
        codes.append(codes.empty() ? "" : " ").append(code_of(game.game));
    }
    return codes;
}

} // namespace

TEST_CASE("a whole game goes back and forth, and is one game on each side", "[scenes]") {
    Stage::Script on_a_phone;
    on_a_phone.host.link_prefix = "https://example.org/#";
    Stage ana(on_a_phone);
    Stage ben({});
    for (const char* button : {"Two players", "By link", "Play Classic"}) {
        ana.click(button);
        ana.settle();
    }
    CHECK(answer(ana, "1") == "https://example.org/#classic-x-1");
    ana.click("Menu");
    ana.settle();
    CHECK(ana.shows("Waiting for a friend"));

    paste(ben, "Your turn! https://example.org/#classic-x-1.");
    paste(ana, answer(ben, "4"));
    paste(ben, answer(ana, "2"));
    paste(ana, answer(ben, "5"));
    paste(ben, answer(ana, "3"));
    CHECK((ben.scene() == "review" && ben.shows("X won") && ben.shows("Move 2 cost you most")));
    paste(ben, "classic-x-14253");
    paste(ben, "classic-x-142");
    ben.click("Same game");
    ben.settle();
    CHECK(ben.scene() == "review");
    for (Stage* side : {&ana, &ben}) {
        CHECK(stored(*side) == "classic-x-14253");
        CHECK(side->store().unfinished().empty());
    }
}

TEST_CASE("the friend's last move is played before the player's eyes, and the coach stays out",
          "[scenes]") {
    Stage::Script script = Stage::with({"--open", "classic-x-519"});
    script.settings.move_values = true;
    Stage stage(script);
    const auto crosses = [&] {
        const DrawList& frame = stage.director().draw();
        return std::ranges::count_if(frame.items, [&](const Item& item) {
            const auto* image = std::get_if<Image>(&item.what);
            return image != nullptr && image->sprite == Sprite::x &&
                   frame.board.value().contains(item.rect.middle());
        });
    };
    CHECK(crosses() == 1);
    stage.settle();
    CHECK(crosses() == 2);
    stage.press(Command::hint);
    stage.press(Command::undo);
    stage.settle();
    CHECK(
        (stage.logged("hint ").empty() && stage.logged("undo ").empty() && !stage.shows("Loses")));
}

TEST_CASE("opening a code keeps the game in progress, even one with the same moves", "[scenes]") {
    Stage stage(Stage::with({"--moves", "5"}));
    paste(stage, "classic-x-515");
    CHECK((stage.scene() == "playing" && stage.shows("Move 3 (5) of the code is illegal.")));
    paste(stage, "classic-x-519");
    answer(stage, "3");
    CHECK(stored(stage) == "classic-x-5193 classic-x-5");
    CHECK(stage.store().unfinished().front().game.length() == 1);
}

TEST_CASE("a game shared from the pause is carried on by its answer", "[scenes]") {
    Stage stage(Stage::with({"--moves", "5"}));
    stage.press(Command::back);
    stage.click("Share");
    CHECK(stage.logged("share ") == "classic-x-5");
    paste(stage, "classic-x-51");
    CHECK((stage.shows("Your turn") && stored(stage) == "classic-x-51"));
}

TEST_CASE("an old code or one's own adds no game unless the player says so", "[scenes]") {
    Stage stage(Stage::with({"--open", "classic-x-5"}));
    paste(stage, "classic-x-5");
    CHECK_FALSE(stage.shows("yourself"));
    paste(stage, answer(stage, "1"));
    CHECK((stage.shows("You sent this game yourself") && stored(stage) == "classic-x-51"));
    paste(stage, "classic-x-5");
    stage.click("Same game");
    stage.settle();
    CHECK((stage.shows("Your friend’s turn") && stored(stage) == "classic-x-51"));
    paste(stage, "classic-x-5");
    stage.click("A new one");
    answer(stage, "9");
    paste(stage, "classic-x-513");
    CHECK(stored(stage) == "classic-x-513 classic-x-59");
}

TEST_CASE("a move can be taken back where it is offered for sending, until it is sent",
          "[scenes]") {
    Stage stage(Stage::with({"--open", "classic-x-5"}));
    stage.type("2");
    stage.settle();
    stage.click("Undo");
    CHECK((stage.scene() == "playing" && stored(stage) == "classic-x-5"));
    stage.settle();
    answer(stage, "1");
    stage.press(Command::undo);
    CHECK((stage.scene() == "share" && stored(stage) == "classic-x-51"));
}

TEST_CASE("a stranger's game that begins like a waiting one does not end it", "[scenes]") {
    Stage stage(Stage::with({"--open", "classic-x-1"}));
    answer(stage, "4");
    paste(stage, GENERATE("classic-x-14253", "classic-x-1425"));
    REQUIRE(stage.scene() == "same-game");
    stage.press(Command::confirm);
    stage.settle();
    CHECK(stored(stage).ends_with("classic-x-14"));
}

TEST_CASE("a game that was finished on another device is taken in on the player's word",
          "[scenes]") {
    Stage stage(Stage::with({"--open", "classic-x-1"}));
    answer(stage, "4");
    paste(stage, "classic-x-14253");
    stage.click("Same game");
    CHECK((stored(stage) == "classic-x-14253" && stage.store().unfinished().empty()));
}

TEST_CASE("the answer to a game shared from a match leaves the match as it is", "[scenes]") {
    Stage stage(Stage::with({"--opponent", "human", "--best-of", "3", "--moves", "5"}));
    stage.press(Command::back);
    stage.click("Share");
    paste(stage, "classic-x-51");
    CHECK(stored(stage) == "classic-x-51 classic-x-5");
}

TEST_CASE("someone else's finished game opens in review, can be passed on, and is not stored",
          "[scenes]") {
    Stage stage(Stage::with({"--open", "classic-o-14253"}));
    stage.settle();
    REQUIRE(stage.scene() == "review");
    for (int step = 0; step < 6 && !contains(stage.announced(), "Share|"); ++step) {
        stage.press(Command::next_item);
    }
    stage.press(Command::confirm);
    CHECK((stage.logged("share ") == "classic-o-14253" && stored(stage).empty()));
}
