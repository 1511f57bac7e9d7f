// What a phone and its browser do to the scenes.
#include "support/catch.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

void report(Stage& stage, Report news) {
    stage.act({news, Device::touch});
    stage.settle();
}

Look system_look;

} // namespace

TEST_CASE("the system's Back pauses a game, goes up elsewhere, and ends at the menu", "[scenes]") {
    Stage stage(Stage::with({"--moves", "5"}));
    report(stage, Report::went_back);
    click(stage, {"settings"});
    for (int press = 0; press < 3; ++press) {
        report(stage, Report::went_back);
    }
    CHECK(stage.logged("scene ") == "playing,pause,settings,pause,menu");
    CHECK(stage.unfinished().size() == 1);
}

TEST_CASE("no control takes a press that began before it was there", "[scenes]") {
    Stage::Script script =
        Stage::with({"--opponent", "medium", "--letter", "x", "--moves", "1 4 2 5"});
    script.host.first_device = Device::touch;
    Stage stage(script);
    stage.type("9");
    const bool lands_in_time = GENERATE(false, true);
    if (lands_in_time) {
        stage.act({Pointer::gone(), Device::touch});
        stage.click("undo", Pointer::Kind::touch_down);
        stage.settle();
    }
    while (stage.scene() != "result") {
        stage.wait(tick_length);
    }
    if (lands_in_time) {
        stage.click("again");
    } else {
        stage.wait(Seconds(0.5));
        stage.point({700, 600}, Pointer::Kind::press);
        stage.click("again");
    }
    CHECK(stage.scene() == "result");

    stage.settle();
    stage.click("again", Pointer::Kind::touch_down);
    stage.click("again");
    CHECK(stage.scene() == "playing");
}

TEST_CASE("Copied is said only once the system has said so", "[scenes]") {
    Stage stage(Stage::with({"--moves", "5"}));
    click(stage, {"back", "share", "send"});
    CHECK_FALSE(stage.shows("Copied"));
    CHECK(stage.director().take_feedback().covering_note == tr("Your move in tic-tac-toe:"));
    report(stage, Report::not_sent);
    CHECK((stage.shows("Nothing was sent or copied") && !stage.shows("Copied")));
    report(stage, Report::copied);
    CHECK(stage.shows("Copied"));
}

TEST_CASE("the newest message takes the place of the last", "[scenes]") {
    Stage stage({});
    for (const char* text : {"nonsense", "classic-x-55"}) {
        stage.act({Text{Text::Kind::pasted, text}, Device::touch});
    }
    CHECK((stage.shows("Move 2 (5)") && !stage.shows("no game code")));
}

TEST_CASE("settings that do nothing here are not shown, and the rest are all reached", "[scenes]") {
    Stage::Script script;
    script.host.can_go_fullscreen = script.host.can_rumble = false;
    Stage stage(script);
    click(stage, {"settings"});
    std::string seen;
    for (int row = 0; row < 8; ++row, stage.press(Direction::down)) {
        seen += stage.text();
    }
    CHECK((contains(seen, "Theme") && contains(seen, "How long the computer waits")));
    CHECK_FALSE((contains(seen, "Fullscreen") || contains(seen, "Rumble")));
}

TEST_CASE("the look follows the system until the player chooses", "[scenes]") {
    system_look = {Theme::light, true};
    Stage::Script script{.settings = {.theme = {}, .reduced_motion = {}}};
    script.host.preferred_look = [] { return system_look; };
    Stage stage(script);
    click(stage, {"settings"});
    CHECK((stage.shows("Theme Light") && stage.shows("Reduced motion On")));
    CHECK(stage.director().draw().items.at(0).colour == Palette::named("light").page);
    stage.press(Direction::down);
    stage.press(Direction::left);
    system_look = {Theme::high_contrast, false};
    report(stage, Report::look_changed);
    CHECK((stage.shows("Theme Dark") && stage.shows("Reduced motion Off")));
    CHECK(stage.director().settings().reduced_motion == std::nullopt);
}

TEST_CASE("in a name the caret moves, and a composition shows until it is text", "[scenes]") {
    Stage stage({});
    click(stage, {"two-players", "seat/1"});
    const auto type = [&stage](Text::Kind kind, const char* letters) {
        stage.act({Text{kind, letters}, Device::keyboard});
        return stage.director().text_field().value().text;
    };
    type(Text::Kind::typed, "xMaa");
    stage.press(Direction::left);
    CHECK(type(Text::Kind::typed, "ri") == "xMaria");
    stage.act({Edit::home, Device::keyboard});
    stage.act({Edit::erase_next, Device::keyboard});
    stage.act({Edit::end, Device::keyboard});
    CHECK(type(Text::Kind::composing, "やま") == "Maria");
    CHECK(stage.shows("Mariaやま"));
    CHECK(type(Text::Kind::typed, "山") == "Maria山");
    const Rect field = stage.director().draw().field.value().rect;
    stage.point({field.x + 2, field.middle().y}, Pointer::Kind::press);
    CHECK(type(Text::Kind::typed, "A ") == "A Maria山");
}
