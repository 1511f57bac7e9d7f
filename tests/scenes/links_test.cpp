// Games by link, between copies of the game.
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
        stage.settle();
        stage.press(Command::confirm);
    }
    REQUIRE(stage.scene() == "share");
    stage.press(Command::confirm);
    return stage.director().take_feedback().text_to_send;
}

std::string reply(Stage& stage, const std::string& code, const char* digit) {
    paste(stage, code);
    return answer(stage, digit);
}

/// From the menu and back to it.
std::string open_with(Stage& stage, const char* digit) {
    click(stage, {"two-players", "where/2", "start"});
    std::string code = answer(stage, digit);
    click(stage, {"menu"});
    return code;
}

void name_friend(Stage& stage, const char* name) {
    click(stage, {"friend"});
    stage.act({Text{Text::Kind::typed, name}, Device::keyboard});
    stage.press(Command::confirm);
    stage.settle();
}

/// The moves of each, the latest first.
std::string stored(Stage& stage) {
    std::string games;
    for (const GameRecord& game : stage.games()) {
        games.append(games.empty() ? "" : "|").append(to_digits(game.game.moves()));
    }
    return games;
}

/// The same game's code after other moves.
std::string with_moves(const std::string& code, const char* moves) {
    return code_of(game_of(RuleSet::classic, moves),
                   std::get<SentGame>(game_in_text(code)).id.value());
}

} // namespace

TEST_CASE("a whole game goes back and forth, and is one game on each side", "[scenes]") {
    Stage::Script on_a_phone;
    on_a_phone.host.link_prefix = "https://example.org/#";
    Stage ana(on_a_phone);
    Stage ben({});
    Words sent{open_with(ana, "1")};
    CHECK(sent[0].starts_with("https://example.org/#classic-x-1-"));
    CHECK(ana.shows("Waiting for a friend"));
    for (const char* digit : {"4", "2", "5", "3"}) {
        sent.push_back(
            reply(sent.size() % 2 == 1 ? ben : ana, "Your turn! " + sent.back() + ".", digit));
    }
    paste(ben, sent.back());
    CHECK((ben.scene() == "result" && ben.shows("You lost") && ben.shows("Rematch")));
    click(ben, {"review"});
    CHECK(ben.shows("Move 2 cost you most"));

    // No old link, theirs or one's own, is a new game or a second win.
    for (Stage* side : {&ana, &ben}) {
        for (const std::string& code : sent) {
            paste(*side, code);
            side->press(Command::undo);
            CHECK(side->scene() == "result");
        }
        CHECK(stored(*side) == "1 4 2 5 3");
        CHECK(side->unfinished().empty());
    }
}

TEST_CASE("two friends who get the same opening each have their own game", "[scenes]") {
    Stage me({});
    Stage ben({});
    Stage cara({});
    const std::string to_ben = open_with(me, "5");
    const std::string to_cara = GENERATE(false, true) ? to_ben : open_with(me, "5");
    const std::string bens = reply(ben, to_ben, "2");
    const std::string mine = reply(me, bens, "1");
    paste(me, bens);
    CHECK(me.shows("That code is an old one"));
    CHECK(stored(me) == (to_ben == to_cara ? "5 2 1" : "5 2 1|5"));
    reply(me, reply(cara, to_cara, "7"), "3");
    paste(me, reply(ben, mine, "9"));
    CHECK(stored(me) == "5 2 1 9|5 7 3");
    CHECK(me.games().at(0).setup().opponent_id() != me.games().at(1).setup().opponent_id());
}

TEST_CASE("an answer that is pasted into an older copy carries on the same game", "[scenes]") {
    Stage newer({});
    Stage older({.folder = newer.games_file().parent_path()});
    Stage ben({});
    const std::string second = reply(newer, reply(ben, open_with(newer, "5"), "2"), "1");
    paste(older, reply(ben, second, "9"));
    CHECK((older.scene() == "playing" && stored(older) == "5 2 1 9"));
}

TEST_CASE("a friend has a name, and a score that a rematch carries on", "[scenes]") {
    Stage ana({});
    Stage ben({});
    std::string code = reply(ben, open_with(ana, "1"), "4");
    name_friend(ben, "Ana");
    click(ben, {"menu"});
    CHECK(ben.shows("Ana: waiting for an answer"));
    paste(ben, reply(ana, reply(ben, reply(ana, code, "2"), "5"), "3"));
    click(ben, {"again"});
    code = answer(ben, "5");
    CHECK(code.starts_with("classic-o-5-"));
    reply(ana, code, "1");
    // A name that comes late is for the earlier games too.
    name_friend(ana, "Ben");
    click(ana, {"menu", "two-players", "where/2", "start"});
    answer(ana, "9");
    name_friend(ana, "BEN");
    CHECK(ana.unfinished().at(0).series.score == Score{1, 0, 0});
    CHECK(ben.unfinished().at(0).series.score == Score{0, 0, 1});
    click(ben, {"menu", "records", "rules/4"});
    CHECK(ben.shows("Ana leads 1–0"));
}

TEST_CASE("rematches with two friends of one link are two, and a second press undoes neither",
          "[scenes]") {
    Stage me({});
    const std::string opening = open_with(me, "5");
    for (const auto& [moves, last, first] :
         {std::tuple("5 2 1 3", "9", "7"), std::tuple("5 1 2 3", "8", "3")}) {
        reply(me, with_moves(opening, moves), last);
        click(me, {"back", "again"});
        answer(me, first);
    }
    paste(me, with_moves(opening, "5 2 1 3 9"));
    click(me, {"again"});
    CHECK((me.shows("Your friend’s turn") && stored(me) == "3|5 1 2 3 8|7|5 2 1 3 9"));
}

TEST_CASE(
    "an answer that was changed on another device is followed, and each side has its own friend",
    "[scenes]") {
    Stage phone({});
    Stage ben({});
    const std::string opening = open_with(phone, "5");
    reply(phone, reply(ben, opening, "2"), "1");
    paste(phone, with_moves(opening, "5 2 9 1"));
    CHECK(stored(phone) == "5 2 9 1");
    CHECK(phone.games().at(0).setup().opponent_id() != ben.games().at(0).setup().opponent_id());
}

TEST_CASE("a game that is never answered can be discarded, and an answer brings it back",
          "[scenes]") {
    Stage ana({});
    Stage ben({});
    const std::string code = open_with(ana, "5");
    click(ana, {"continue", "back", "discard", "discard"});
    CHECK((ana.scene() == "menu" && stored(ana).empty() && !ana.shows("Waiting")));
    paste(ana, reply(ben, code, "1"));
    CHECK(stored(ana) == "5 1");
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
                   image->style != Style::blurred &&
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
    reply(stage, "classic-x-519", "3");
    CHECK(stored(stage) == "5 1 9 3|5");
    CHECK(stage.unfinished().front().game.length() == 1);
}

TEST_CASE("a game shared from the pause is carried on by its answer, unless it is in a match",
          "[scenes]") {
    const bool is_match = GENERATE(false, true);
    Stage stage(
        Stage::with(is_match ? Words{"--best-of", "3", "--moves", "5"} : Words{"--moves", "5"}));
    stage.press(Command::back);
    stage.click("share");
    paste(stage, with_moves(stage.logged("share "), "5 1"));
    CHECK((stage.shows("Your turn") && stored(stage) == (is_match ? "5 1|5" : "5 1")));
}

TEST_CASE("a code with no id changes no stored game without asking", "[scenes]") {
    Stage stage({});
    open_with(stage, "5");
    open_with(stage, "5");
    paste(stage, "classic-x-52");
    CHECK((stage.scene() == "same-game" && stored(stage) == "5|5"));
    const GameId older = stage.games().at(1).id;
    click(stage, {"another"});
    REQUIRE(stage.scene() == "same-game");
    if (GENERATE(false, true)) {
        click(stage, {"same"});
        CHECK((stored(stage) == "5 2|5" && stage.games().at(0).id == older));
    } else {
        click(stage, {"another"});
        CHECK(stored(stage) == "5 2|5|5");
    }
}

TEST_CASE("an old code or one's own adds no game unless the player says so", "[scenes]") {
    Stage stage(Stage::with({"--open", "classic-x-5"}));
    paste(stage, "classic-x-5");
    CHECK((stage.scene() == "playing" && stored(stage) == "5"));
    paste(stage, answer(stage, "1"));
    CHECK((stage.shows("You sent this yourself") && stage.shows("Your friend’s turn")));
    paste(stage, "classic-x-5");
    click(stage, {"same"});
    CHECK((stage.shows("Your friend’s turn") && stored(stage) == "5 1"));
    paste(stage, "classic-x-5");
    stage.click("another");
    answer(stage, "9");
    CHECK(stored(stage) == "5 9|5 1");
}

TEST_CASE("two friends who upgrade in mid-game come to agree on its id", "[scenes]") {
    Stage ana(Stage::with({"--open", "classic-x-5"}));
    Stage ben(Stage::with({"--open", "classic-x-"}));
    answer(ben, "5");
    paste(ben, answer(ana, "1"));
    click(ben, {"same"});
    paste(ana, answer(ben, "9"));
    CHECK((ana.scene() == "playing" && stored(ana) == "5 1 9" && stored(ben) == "5 1 9"));
}

TEST_CASE("a move can be taken back where it is offered for sending, until it is sent",
          "[scenes]") {
    Stage stage(Stage::with({"--open", "classic-x-5"}));
    stage.type("2");
    stage.settle();
    stage.click("undo");
    CHECK((stage.scene() == "playing" && stored(stage) == "5"));
    stage.settle();
    answer(stage, "1");
    stage.act({Report::copied, Device::keyboard});
    stage.press(Command::undo);
    CHECK((stage.scene() == "share" && stored(stage) == "5 1"));
}

TEST_CASE("a result that rests on moves not played here is taken only on the player's word",
          "[scenes]") {
    Stage stage(Stage::with({"--open", "classic-x-1"}));
    const std::string mine = answer(stage, "4");
    paste(stage, GENERATE(false, true) ? "classic-x-14253" : with_moves(mine, "1 4 2 5 3"));
    REQUIRE(stage.scene() == "same-game");
    const bool is_same = GENERATE(false, true);
    click(stage, {is_same ? "same" : "another"});
    CHECK(stored(stage) == (is_same ? "1 4 2 5 3" : "1 4"));
}

TEST_CASE("someone else's finished game opens in review, can be passed on, and is not stored",
          "[scenes]") {
    const std::string code = code_of(game_of(RuleSet::classic, "1 4 2 5 3"), GameId{77});
    Stage stage(Stage::with({"--open", code}));
    stage.settle();
    REQUIRE(stage.scene() == "review");
    for (int step = 0; step < 6 && !contains(stage.announced(), "Share|"); ++step) {
        stage.press(Command::next_item);
    }
    stage.press(Command::confirm);
    CHECK((stage.logged("share ") == code && stored(stage).empty()));
}
