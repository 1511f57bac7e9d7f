// What does not fit is reached by wheel, finger and pad.
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/stage.hpp"
#include "view/scroll_bar.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

Stage::Script cramped(Words options = {}) {
    Stage::Script script = Stage::with(std::move(options));
    script.viewport = {{320, 480}, {320, 480}};
    script.settings = {.text_size_percent = 150, .language = Language::de};
    return script;
}

Stage::Script with_many_games() {
    Stage::Script script;
    script.viewport = {{360, 640}, {360, 640}};
    for (int game = 0; game < 120; ++game) {
        script.games.push_back({{{RuleSet::classic}}, game_of(RuleSet::classic, "1 4 2 5 3")});
    }
    return script;
}

const Node& long_list_in(Stage& stage) {
    return *stage.director().tree().find_if([](const Node& node) { return node.row_count > 0; });
}

bool is_in_sight(Stage& stage, const char* id) {
    return stage.find(id) != nullptr && stage.find(id)->is_in_sight();
}

} // namespace

TEST_CASE("a long list is scrolled to its end and back, and only part of it is ever built",
          "[scenes]") {
    const Device device = GENERATE(Device::mouse, Device::touch, Device::xbox);
    Stage stage(with_many_games());
    click(stage, {"records", "all-games"});
    const Vec2 middle{180, 330};
    for (const auto& [way, last] : {std::pair(1.0F, "game/119"), std::pair(-1.0F, "game/0")}) {
        CHECK(stage.find(last) == nullptr);
        for (int step = 0; step < 200 && !is_in_sight(stage, last); ++step) {
            if (device == Device::mouse) {
                stage.act({Pointer{Pointer::Kind::wheel, middle, 3 * way}, device});
            } else if (device == Device::xbox) {
                stage.press(way > 0 ? Direction::down : Direction::up, device);
            } else {
                stage.act({Pointer{Pointer::Kind::touch_down, middle}, device});
                for (const Pointer::Kind kind : {Pointer::Kind::move, Pointer::Kind::press}) {
                    stage.act({Pointer{kind, middle - Vec2{0, 70 * way}}, device});
                }
            }
        }
        // A finger that has dragged presses nothing.
        CHECK((is_in_sight(stage, last) && stage.scene() == "games"));
    }
}

TEST_CASE("a pad's down shows all of a page that is too long, and up comes back", "[scenes]") {
    using Way = std::vector<const char*>;
    const Way way = GENERATE(Way{}, Way{"computer"}, Way{"two-players"}, Way{"learn"},
                             Way{"puzzles"}, Way{"learn", "help"}, Way{"learn", "help", "rules/4"},
                             Way{"records"}, Way{"settings", "group/4", "keyboard"});
    Stage::Script script = cramped();
    script.games = games_over_months();
    Stage stage(script);
    for (const char* button : way) {
        click(stage, {button});
    }
    CAPTURE(stage.scene());
    const auto scroll = [&stage] {
        return stage.director().tree().find_if([](const Node& node) { return node.overflow > 0; });
    };
    REQUIRE(scroll() != nullptr);
    for (const Direction direction : {Direction::down, Direction::up}) {
        for (int press = 0; press < 70; ++press) {
            stage.press(direction, Device::xbox);
        }
        const float end = direction == Direction::down ? scroll()->overflow : 0;
        CHECK(std::abs(scroll()->scrolled - end) < 1);
    }
}

TEST_CASE("at the board's edge, the cursor's keys scroll a hint that is too long", "[scenes]") {
    Stage stage(cramped({"--moves", "1 9 7 4"}));
    stage.press(Command::hint, Device::xbox);
    REQUIRE(stage.find("words")->overflow > 0);
    for (int press = 0; press < 8; ++press) {
        stage.press(Direction::down, Device::xbox);
    }
    CHECK(stage.find("words")->scrolled == stage.find("words")->overflow);
}

TEST_CASE("the board stays where it is while it is played on, and keeps its size for the result",
          "[scenes]") {
    const auto [size, device] = GENERATE(table<Vec2, Device>({{{1280, 800}, Device::keyboard},
                                                              {{800, 600}, Device::keyboard},
                                                              {{480, 360}, Device::keyboard},
                                                              {{360, 640}, Device::touch},
                                                              {{390, 844}, Device::touch},
                                                              {{640, 360}, Device::touch}}));
    CAPTURE(size.x, size.y);
    Stage::Script script = Stage::with({"--opponent", "medium", "--letter", "x", "--first", "x"});
    script.viewport = {size, size};
    script.host.first_device = device;
    Stage stage(script);
    const float side = stage.director().draw().board.value().w;
    for (int cell = 0; stage.scene() == "playing"; cell = (cell + 1) % 9) {
        click(stage, {"hint"});
        CHECK_FALSE(contains(stage.logged("board "), ","));
        stage.click(move_of(cell + 1));
        stage.settle();
    }
    CHECK(std::abs(stage.director().draw().board.value().w - side) < 2);
}

TEST_CASE("a click on the scroll bar goes there, and presses nothing", "[scenes]") {
    Stage stage(cramped());
    click(stage, {"settings", "group/4", "keyboard"});
    const Rect bar = ScrollBar(*stage.find("bindings")).track;
    stage.point({bar.middle().x, bar.bottom() - 1}, Pointer::Kind::press);
    CHECK(stage.find("bindings")->scrolled == stage.find("bindings")->overflow);
    CHECK_FALSE(stage.director().captures_input());
}

TEST_CASE("the bar of a long list stands for all of it, and its thumb can be dragged", "[scenes]") {
    Stage stage(with_many_games());
    click(stage, {"records", "all-games"});
    const auto bar = [&] { return ScrollBar(long_list_in(stage)); };
    const auto move_to = [&](float share, bool is_held) {
        const Vec2 at{bar().track.middle().x, bar().track.y + share * bar().track.h};
        stage.act(
            {Pointer{.kind = Pointer::Kind::move, .at = stage.in_points(at), .is_held = is_held},
             Device::mouse});
    };
    stage.point(bar().thumb.middle(), Pointer::Kind::press);
    CHECK(is_in_sight(stage, "game/0"));
    move_to(0.5F, true);
    CHECK(is_in_sight(stage, "game/60"));
    CHECK(std::abs(bar().thumb.middle().y - bar().track.middle().y) < 2);
    move_to(1, true);
    CHECK(is_in_sight(stage, "game/119"));
    move_to(0.5F, false);
    move_to(0, true);
    CHECK(is_in_sight(stage, "game/119"));
}

TEST_CASE("a list glides on after a flick, and the finger that catches it presses nothing",
          "[scenes]") {
    Stage stage(with_many_games());
    click(stage, {"records", "all-games"});
    const auto touch = [&](Pointer::Kind kind, float y, float speed = 0) {
        stage.act({Pointer{.kind = kind, .at = {180, y}, .speed = speed}, Device::touch});
    };
    const auto top_after = [&](int frames) {
        for (; frames > 0; --frames) {
            stage.wait(2 * tick_length);
            stage.director().draw();
        }
        return ScrollBar(long_list_in(stage)).thumb.y;
    };
    touch(Pointer::Kind::touch_down, 400);
    touch(Pointer::Kind::move, 300);
    touch(Pointer::Kind::press, 300, -3000);
    const float lifted = top_after(0);
    const float caught = top_after(20);
    CHECK(caught > lifted + 10);
    touch(Pointer::Kind::touch_down, 330);
    touch(Pointer::Kind::press, 330);
    CHECK((top_after(60) == caught && stage.scene() == "games"));
}
