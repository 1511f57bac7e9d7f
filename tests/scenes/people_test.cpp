// Matches, names, helpers, pads and the clock.
#include "match/helper.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

/// Whoever opens wins, or neither does.
constexpr const char* opener_wins = "14253";
constexpr const char* opener_loses = "142596";
constexpr const char* drawn = "579146823";

void play(Stage& stage, const char* digits) {
    stage.type(digits);
    stage.settle();
}

void write(Stage& stage, const char* letters) {
    stage.act({Text{Text::Kind::typed, letters}, Device::keyboard});
    stage.press(Command::confirm);
    stage.settle();
}

/// From the menu; it ends on the two players' page.
void give_names(Stage& stage, const char* first, const char* second) {
    click(stage, {"two-players", "seat/1"});
    write(stage, second);
    click(stage, {"seat/0"});
    write(stage, first);
}

} // namespace

TEST_CASE("a match alternates its opener, takes one press a game, and ends when it is decided",
          "[scenes]") {
    Stage stage(Stage::with({"--best-of", "5"}));
    for (const auto& [moves, standing] :
         {std::pair(opener_wins, "X leads 1–0"), std::pair(drawn, "X leads 1–0"),
          std::pair(opener_wins, "X leads 2–0")}) {
        play(stage, moves);
        CHECK((stage.shows(standing) && !stage.shows("Undo")));
        stage.press(Command::confirm);
    }
    CHECK(stage.shows("Game 4 of 5"));
    CHECK(stage.logged("match ").empty());
    play(stage, drawn);
    CHECK(stage.logged("game classic ") == "X,O,X,O");
    CHECK((stage.shows("X wins the match 2–0!") && stage.logged("match ") == "X"));
    CHECK(stage.unfinished().empty());
    click(stage, {"again"});
    CHECK(stage.shows("Game 1 of 5"));
}

TEST_CASE("a match can be drawn", "[scenes]") {
    Stage stage(Stage::with({"--best-of", "3"}));
    for (const char* moves : {opener_wins, opener_wins, drawn}) {
        play(stage, moves);
        stage.press(Command::confirm);
    }
    CHECK(stage.logged("match ") == "draw");
}

TEST_CASE("a match that is left between two games goes on with the next", "[scenes]") {
    Stage::Script later = Stage::with({"--continue"});
    {
        Stage stage(Stage::with({"--best-of", "3"}));
        play(stage, opener_loses);
        stage.store().clear_records();
        later.games = stage.games();
    }
    Stage stage(later);
    CHECK((stage.shows("Game 2 of 3") && stage.logged("game ") == "classic O"));
    play(stage, opener_wins);
    CHECK(stage.logged("match ") == "O");
    CHECK(stage.games().size() == 1);
}

TEST_CASE("resigning between two games of a match counts, and can be reviewed", "[scenes]") {
    Stage stage(Stage::with({"--best-of", "3"}));
    play(stage, opener_wins);
    click(stage, {"menu", "records", "all-games", "game/0", "resign", "game/0"});
    CHECK((stage.scene() == "review" && stage.unfinished().empty()));
    CHECK(stage.games().at(0).series_after().match_outcome() == Outcome::x_wins);
}

TEST_CASE("nobody takes both seats", "[scenes]") {
    Stage stage({});
    click(stage, {"two-players"});
    for (int step = 0; step < 4; ++step) {
        stage.press(Direction::up);
    }
    stage.press(Command::confirm);
    write(stage, "ann");
    click(stage, {"seat/1"});
    write(stage, "ANN");
    CHECK(stage.shows("Add a name"));
}

TEST_CASE("names are only text, and the records show who leads between two", "[scenes]") {
    Stage stage({});
    give_names(stage, " {mark}\n%s'; -- ", "山田\u202E");
    click(stage, {"start"});
    CHECK(stage.shows("{mark} %s'; -- to play"));
    for (const char* moves : {opener_loses, opener_wins, drawn}) {
        play(stage, moves);
        stage.press(Command::confirm);
    }
    click(stage, {"back", "menu", "records"});
    CHECK(stage.shows("山田 beat {mark} %s'; --"));
    click(stage, {"rules/4"});
    CHECK(stage.shows("山田 leads 2–0 Draws: 1"));

    click(stage, {"players"});
    for (const Direction way : {Direction::down, Direction::right}) {
        stage.press(way);
    }
    stage.press(Command::confirm);
    write(stage, "さん");
    click(stage, {"back"});
    CHECK(stage.shows("山田さん leads 2–0"));
}

TEST_CASE("a pad alone can give a name in another script, and one too long is refused",
          "[scenes]") {
    Stage stage({});
    click(stage, {"two-players"});
    for (int step = 0; step < 4; ++step) {
        stage.press(Direction::up, Device::xbox);
    }
    for (const PadButton button :
         {PadButton::a, PadButton::right_shoulder, PadButton::right_shoulder, PadButton::a,
          PadButton::right, PadButton::a, PadButton::a, PadButton::x}) {
        stage.trigger(button, Device::xbox);
    }
    CHECK(stage.director().text_field().value().text == "Аб");
    stage.act({Text{Text::Kind::pasted, std::string(40, 'z')}, Device::keyboard});
    CHECK(stage.shows("A name has at most 16 letters."));
    CHECK(stage.director().text_field().value().text == "Аб" + std::string(14, 'z'));
}

TEST_CASE("each name has its own stars and lessons, and the first has what came before",
          "[scenes]") {
    Stage::Script script;
    script.games = {{{{RuleSet::classic, Level::medium}}, game_of(RuleSet::classic, "1 4 2 5 3")}};
    Stage stage(script);
    click(stage, {"learn", "lesson/0"});
    play(stage, "9");
    click(stage, {"back", "back"});
    CHECK_FALSE(stage.shows("Player 1"));
    give_names(stage, "Ana", "Mia");
    click(stage, {"back"});
    CHECK(stage.help_on("learn") == "1 of 6 done");
    click(stage, {"player", "player/1"});
    CHECK(stage.help_on("learn") == "0 of 6 done");
    click(stage, {"records"});
    CHECK(stage.shows("ready for a first game"));
    click(stage, {"start", "letter/0"});
    play(stage, "5");
    CHECK(stage.unfinished().at(0).setup().player.name == "Mia");
    click(stage, {"back", "menu", "player", "player/0"});
    CHECK_FALSE(stage.shows("Continue"));
    click(stage, {"records"});
    CHECK(stage.shows("Beat Misty"));
}

TEST_CASE("a name that was picked with a pad is not lost to one press of Back", "[scenes]") {
    const bool keeps = GENERATE(true, false);
    Stage stage({});
    for (const char* button : {"two-players", "seat/1", "letter/25"}) {
        stage.click(button);
        stage.settle();
    }
    stage.press(Command::back, Device::xbox);
    stage.click(keeps ? "keep" : "cancel");
    stage.settle();
    CHECK((stage.scene() == "two-players" && stage.shows("Z") == keeps));
}

TEST_CASE("the keys on the screen open on the language's own alphabet", "[scenes]") {
    Stage stage(Stage::with({"--language", "ru"}));
    for (const char* button : {"two-players", "seat/1"}) {
        stage.click(button);
        stage.settle();
    }
    CHECK(stage.shows("Ж"));
}

TEST_CASE("a full list of players says why it takes no more", "[scenes]") {
    Stage stage({});
    for (const char* name : {"A", "B", "C", "D", "E", "F", "G"}) {
        stage.store().keep(Player{new_player_id()}.renamed(name));
    }
    for (const char* button : {"records", "rules/4", "players"}) {
        stage.click(button);
        stage.settle();
    }
    CHECK((stage.shows("The list is full") && !stage.shows("New player")));
}

TEST_CASE("a name is counted and erased by whole letters, and kept in one form", "[scenes]") {
    Stage stage({});
    click(stage, {"two-players", "seat/1"});
    std::string accented;
    for (int letter = 0; letter < 15; ++letter) {
        accented += "e\u0301";
    }
    stage.act({Text{Text::Kind::typed, accented + "👩\u200D🚀"}, Device::keyboard});
    CHECK_FALSE(stage.shows("at most 16"));
    stage.press(Command::erase);
    stage.press(Command::confirm);
    CHECK(stage.store().players().listed().back().name == "ééééééééééééééé");
}

TEST_CASE("a player is removed for good after a question, and leaves their seat", "[scenes]") {
    Stage stage({});
    give_names(stage, "Ana", "Mia");
    click(stage, {"back", "player"});
    for (const Direction way : {Direction::down, Direction::right, Direction::right}) {
        stage.press(way);
    }
    stage.press(Command::confirm);
    CHECK(stage.shows("Remove Mia?"));
    click(stage, {"remove", "back", "two-players"});
    CHECK((stage.shows("Ana") && !stage.shows("Mia")));
}

TEST_CASE("taking another player's name joins the two, but only if so answered", "[scenes]") {
    const bool joins = GENERATE(false, true);
    Stage::Script script;
    script.games = {{{{RuleSet::classic, Level::medium}}, game_of(RuleSet::classic, "1 4 2 5 3")}};
    Stage stage(script);
    stage.store().keep(Player{new_player_id()}.renamed("Ana"));
    click(stage, {"records", "rules/4", "players"});
    stage.press(Direction::right);
    stage.press(Command::confirm);
    write(stage, "ana");
    click(stage, {joins ? "join" : "cancel"});
    CHECK(stage.store().players().listed().size() == (joins ? 1 : 2));
    CHECK((stage.games().size() == 1 && stage.store().playing().name == (joins ? "ana" : "")));
}

TEST_CASE("an import may bring more players than can be added, and all can be reached",
          "[scenes]") {
    Stage stage({});
    for (const char* name : {"A", "B", "C", "D", "E", "F", "G", "H", "Zed"}) {
        stage.store().keep(Player{new_player_id()}.renamed(name));
    }
    click(stage, {"records", "rules/4", "players", "player/9"});
    CHECK(stage.store().playing().name == "Zed");
}

TEST_CASE("a helper warns its own seat and not the other", "[scenes]") {
    Stage stage({});
    click(stage, {"two-players", "helper/1", "start"});
    play(stage, "142");
    CHECK(stage.shows("Careful: X could win at 3."));
    play(stage, "5");
    CHECK_FALSE(stage.shows("Careful"));
    CHECK((stage.unfinished().at(0).assisted && stage.games().at(0).setup().has_helper(Mark::o)));

    const Dangers dangers = dangers_in(game_of(RuleSet::ultimate, "21 15 51 17").position());
    CHECK((to_digits(dangers.threats) == "13" && to_digits(dangers.traps) == "71"));
    CHECK(to_digits(dangers_in(game_of(RuleSet::misere, "7 5 8 1").position()).traps) == "9");
}

TEST_CASE("with two pads, the one that is not on move cannot play", "[scenes]") {
    const bool has_two = GENERATE(true, false);
    Stage stage(Stage::with({"--opponent", "human"}));
    const auto press = [&](int pad, Action::What what) {
        stage.act({std::move(what), Device::xbox, {}, PadId{pad}, has_two});
    };
    press(7, Command::confirm);
    press(7, Direction::up);
    press(7, Command::confirm);
    CHECK(stage.logged("move ") == (has_two ? "X 5" : "X 5,O 8"));
    if (has_two) {
        CHECK(stage.shows("on the other gamepad"));
        press(9, Direction::left);
        press(9, Command::confirm);
        press(9, Direction::down);
        press(9, Command::confirm);
        CHECK(stage.logged("move ") == "X 5,O 4");
        press(7, Command::undo);
        press(9, Command::undo);
        press(9, Command::undo);
        CHECK(stage.logged("undo ") == "1");
    }
}

TEST_CASE("the clock waits for the first move, stops when paused or hidden, and ends the game",
          "[scenes]") {
    Stage stage({});
    click(stage, {"two-players", "clock", "start"});
    stage.wait(Seconds(10));
    stage.type("5");
    stage.wait(Seconds(2.5));
    stage.type("1");
    stage.wait(Seconds(2));
    stage.press(Command::undo);
    stage.press(Command::back);
    stage.wait(Seconds(10));
    stage.press(Command::back);
    stage.director().set_hidden(true);
    stage.wait(Seconds(10));
    stage.director().set_hidden(false);
    stage.wait(Seconds(0.8));
    CHECK(stage.scene() == "playing");
    stage.wait(Seconds(0.3));
    CHECK((stage.logged("result ") == "O" && stage.shows("X ran out of time.") &&
           !stage.shows("Undo")));
    CHECK(stage.games().at(0).result == Result{Outcome::o_wins, Ending::time});
}

TEST_CASE("the clock goes by real time, however few ticks there are, and is spoken", "[scenes]") {
    Stage stage(Stage::with({"--opponent", "human", "--clock", "12", "--speak"}));
    stage.type("5");
    CHECK(contains(stage.heard(), "O to play\n12 seconds left.\n"));
    stage.wait(Seconds(2.5));
    CHECK(stage.heard() == "10 seconds left.\n");
    stage.press(Command::read_out);
    CHECK(stage.heard().starts_with("10 seconds left.\nIt is O’s turn."));
    stage.director().pass_time(Seconds(10));
    stage.type("1");
    CHECK((stage.logged("move ") == "X 5" && stage.shows("O ran out of time.")));
}
