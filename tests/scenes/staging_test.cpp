// The stage behind the scenes, its life and its tune, and what frames the screens.
#include "art/stages.hpp"
#include "support/catch.hpp"
#include "support/stage.hpp"

#include <set>

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

Stage::Script against(Level level) {
    return Stage::with(
        {"--opponent", std::string(name_of(level)), "--letter", "x", "--first", "x"});
}

Rect place_of(Stage& stage, Sprite sprite) {
    for (const Item& item : stage.director().draw().items) {
        if (const auto* image = std::get_if<Image>(&item.what);
            image != nullptr && image->sprite == sprite) {
            return item.rect;
        }
    }
    return {};
}

} // namespace

TEST_CASE("each rival has a stage and a tune, which stay through a pause", "[scenes]") {
    std::set<Sprite> skylines;
    for (const Level level : every<Level>()) {
        Stage stage(against(level));
        click(stage, {"back", "settings"});
        const Sprite skyline = stage_of(level).ridges[1];
        CHECK((count_of(stage, skyline) > 0 && stage.director().tune() == tune_of(level)));
        skylines.insert(skyline);
        click(stage, {"back", "menu"});
        CHECK(stage.director().tune() == Tune::menu);
    }
    CHECK(skylines.size() == enum_count<Level>);
}

TEST_CASE("paper, high contrast and reduced motion have no stage, and nothing stirs", "[scenes]") {
    const auto [theme, is_reduced, has_stage] =
        GENERATE(table<Theme, bool, bool>({{Theme::dark, false, true},
                                           {Theme::light, false, true},
                                           {Theme::dark, true, false},
                                           {Theme::paper, false, false},
                                           {Theme::high_contrast, false, false}}));
    Stage::Script script = against(Level::hard);
    script.settings = {.theme = theme, .reduced_motion = is_reduced};
    Stage stage(script);
    stage.press(Direction::left);
    stage.settle();
    CHECK((count_of(stage, Sprite::pines) > 0) == has_stage);
    CHECK(stage.director().is_moving() == has_stage);
}

TEST_CASE("a stage follows the cursor, near ridges most, and then comes to rest", "[scenes]") {
    Stage stage(against(Level::hard));
    stage.settle();
    const auto places = [&] {
        return std::array{place_of(stage, Sprite::peaks).x, place_of(stage, Sprite::pines).x,
                          place_of(stage, Sprite::leaf).y};
    };
    const auto [far, near, leaf] = places();
    stage.point({1270, 400}, Pointer::Kind::move);
    stage.wait(Ambience::lasts + 100ms);
    const auto after = places();
    CHECK((after[0] < far && after[1] - near < after[0] - far && after[2] != leaf));
    CHECK_FALSE(stage.director().is_moving());
}

TEST_CASE("with less detail there are fewer leaves, and with the least nothing stirs", "[scenes]") {
    Stage stage(against(Level::hard));
    stage.settle();
    const std::ptrdiff_t leaves = count_of(stage, Sprite::leaf);
    stage.director().set_detail(Detail::least);
    stage.press(Direction::left);
    stage.settle();
    CHECK((count_of(stage, Sprite::leaf) < leaves / 2 && !stage.director().is_moving()));
}

TEST_CASE("in fullscreen all that matters keeps within a television's safe area", "[scenes]") {
    constexpr Vec2 size{1920, 1080};
    Stage::Script script{.settings = {.fullscreen = true}, .viewport = {size, size}};
    Stage stage(script);
    for (const char* button : {"computer", "letter/0", "back", "settings"}) {
        click(stage, {button});
        const float scale = stage.director().draw().pixels_per_unit;
        const Rect safe = Rect{0, 0, size.x / scale, size.y / scale}.inset(
            0.05F * size.x / scale - 1, 0.05F * size.y / scale - 1);
        for (const Node* node : stage.director().tree().shown()) {
            INFO(node->id.spelled() << stage.director().tree().words_of(*node));
            EXPECT(!(node->is_control() || node->text.length > 0) ||
                   std::abs(node->rect.within(safe).w * node->rect.within(safe).h -
                            node->rect.w * node->rect.h) < 1);
        }
        stage.press(Command::mute);
        // The flash is drawn last: its box, and then its words.
        CHECK(safe.holds(stage.director().draw().items.end()[-2].rect));
    }
}

TEST_CASE("Redo comes when there is something to redo, and Undo stays under the mouse",
          "[scenes]") {
    Stage stage(Stage::with({"--moves", "5 1 9"}));
    stage.point({5, 5}, Pointer::Kind::move);
    CHECK((stage.find("redo") == nullptr && !stage.shows("Click")));
    const Rect undo = stage.find("undo")->rect;
    click(stage, {"undo"});
    CHECK((stage.find("redo") != nullptr && std::abs(stage.find("undo")->rect.x - undo.x) < 1));
}

TEST_CASE("keys reach the choice of a face too", "[scenes]") {
    Stage stage({});
    for (const Command key :
         {Command::confirm, Command::next_item, Command::next_item, Command::confirm}) {
        stage.press(key);
    }
    CHECK(stage.scene() == "faces");
}

TEST_CASE("a player picks a face, wears it in a game, and can take it off", "[scenes]") {
    Stage stage({});
    click(stage, {"computer", "face", "face/2", "letter/0"});
    CHECK(count_of(stage, Sprite::panda) == 1);
    Stage again({.options = {"--opponent", "easy", "--letter", "o"},
                 .folder = stage.games_file().parent_path()});
    CHECK(count_of(again, Sprite::panda) == 1);
    click(again, {"back", "menu", "computer", "face", "no-face", "letter/0"});
    CHECK(count_of(again, Sprite::panda) == 0);
}
