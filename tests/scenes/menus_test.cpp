#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/stage.hpp"
#include "text/rule_pictures.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

/// The scenes that can be reached from the menu by at most `depth` more steps and a confirm.
void explore(const std::vector<Direction>& path, int depth, Device device,
             std::set<std::string>& reached) {
    Stage stage({});
    for (const Direction direction : path) {
        if (device == Device::numpad) {
            stage.type(std::string_view("8246").substr(index_of(direction), 1));
        } else {
            stage.press(direction, device);
        }
    }
    stage.press(Command::confirm, device);
    reached.emplace(stage.director().wants_to_quit() ? "quit" : stage.scene());
    for (const Direction direction : {Direction::down, Direction::right}) {
        if (depth > 0 &&
            (direction == Direction::right || path.empty() || path.back() == Direction::down)) {
            std::vector<Direction> longer = path;
            longer.push_back(direction);
            explore(longer, depth - 1, device, reached);
        }
    }
}

} // namespace

TEST_CASE("numpad and pad each reach everything on the menu", "[scenes]") {
    std::set<std::string> reached;
    explore({}, 5, GENERATE(Device::numpad, Device::xbox), reached);
    CHECK(reached == std::set<std::string>{"choose-letter", "two-players", "lessons", "puzzles",
                                           "records", "settings", "quit"});
}

TEST_CASE("every setting can be changed by keys and by clicks", "[scenes]") {
    const bool by_click = GENERATE(false, true);
    Stage stage({});
    stage.click("settings");
    for (const char* name : {"fullscreen", "theme", "text-size", "motion", "volume", "music",
                             "mute", "speech", "rumble", "pace", "digits", "values", "talk"}) {
        if (by_click) {
            if (stage.find(name) == nullptr) {
                stage.click(stage.find("theme") != nullptr ? "group/1" : "group/2");
            }
            stage.click(name);
        } else {
            stage.press(Command::confirm);
            stage.press(Command::next_item);
        }
    }
    CHECK(stage.director().settings() == Settings{.fullscreen = true,
                                                  .theme = Theme::light,
                                                  .text_size_percent = 110,
                                                  .reduced_motion = true,
                                                  .volume_percent = 80,
                                                  .mute = true,
                                                  .rumble = false,
                                                  .pace = Pace::slow,
                                                  .digit_order = DigitOrder::phone,
                                                  .move_values = true,
                                                  .rival_lines = false,
                                                  .speech = true,
                                                  .music_percent = 60});
}

TEST_CASE("settings opened from the pause menu lead back to the same game", "[scenes]") {
    Stage stage(Stage::with({"--moves", "5"}));
    stage.press(Command::back);
    stage.click("settings");
    stage.press(Command::back);
    stage.press(Command::back);
    stage.type("1");
    CHECK(stage.logged("scene ") == "playing,pause,settings,pause,playing");
    CHECK(stage.logged("move ") == "X 5,O 1");
}

TEST_CASE("the rules' pictures are legal and show what their captions say", "[scenes]") {
    const std::array endings{"X.=", "OX.", "..X", "..X"};
    for (const RuleSet rules : every<RuleSet>()) {
        std::string shown;
        for (const RulePicture& picture : rule_pictures[rules]) {
            Game game(rules, Mark::x);
            CHECK_FALSE(play_moves(game, picture.moves));
            shown += naive(game).result();
        }
        CHECK(shown == endings[index_of(rules)]);
    }
}

TEST_CASE("records open a game in review, and are cleared only after a confirmation", "[scenes]") {
    Stage stage(Stage::with({"--opponent", "easy", "--letter", "x", "--moves", "1 4 2 5 3"}));
    stage.click("menu");
    stage.click("records");
    CHECK(stage.shows("Easy 1 0 0 1 1 "));
    CHECK(stage.words_on("game/0").starts_with("Beat Clover with help"));
    stage.click("game/0");
    CHECK(stage.scene() == "review");
    stage.press(Command::back);

    stage.click("clear");
    stage.press(Command::confirm);
    stage.settle();
    CHECK(stage.shows("Beat Clover"));
    stage.click("clear");
    stage.click("clear");
    stage.settle();
    CHECK((stage.scene() == "records" && !stage.shows("Beat")));
}

TEST_CASE("a phone is told of taps, and of no key or mouse", "[scenes]") {
    Stage::Script on_a_phone;
    on_a_phone.host.first_device = Device::touch;
    Stage stage(on_a_phone);
    const auto look_at = [&](std::initializer_list<const char*> buttons) {
        for (const char* button : buttons) {
            stage.click(button);
            stage.settle();
        }
        stage.act({Pointer::gone(), Device::touch});
        return stage.text();
    };
    CHECK_FALSE(contains(look_at({"settings"}), "F11"));
    const std::string controls = look_at({"back", "learn", "help", "rules/4"});
    CHECK((contains(controls, "Tap") && !contains(controls, "Mouse")));
}
