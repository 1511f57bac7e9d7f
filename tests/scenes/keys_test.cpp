#include "platform/input/key_map.hpp"
#include "support/catch.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

std::optional<Action> pressed(SDL_Scancode place, SDL_Keycode letter,
                              const Bindings& bindings = standard_bindings()) {
    return action_for_key(bindings, {place, letter, 0, 0}, false);
}

} // namespace

TEST_CASE("a key is changed in the game, and the prompts follow", "[scenes]") {
    Stage stage(Stage::with({"--moves", "5"}));
    click(stage, {"back", "settings", "group/4", "keyboard"});
    stage.click("binding/9");
    stage.trigger(Chord{letter_key('j')}, Device::keyboard);
    CHECK(stage.director().settings().keys.spelling() == "u>j");
    stage.press(Command::back);
    stage.settle();
    click(stage, {"reset", "reset"});
    CHECK(stage.director().settings().keys.empty());
}

TEST_CASE("a button that is taken is named, and swapped only if the player says so", "[scenes]") {
    Stage stage(Stage::with({"--moves", "5"}));
    click(stage, {"back", "settings", "group/4", "gamepad"});
    for (const char* answer : {"cancel", "swap"}) {
        CHECK(stage.director().settings().keys.empty());
        stage.click("binding/9");
        stage.trigger(PadButton::a, Device::xbox);
        stage.settle();
        CHECK(stage.shows(
            "A is taken It means “Select”. If you swap the two, Y will mean that instead."));
        click(stage, {answer});
    }
    for (int scene = 0; scene < 3; ++scene) {
        stage.trigger(PadButton::b, Device::xbox);
    }
    stage.settle();
    CHECK((stage.shows("Y Place") && stage.shows("A Hint")));
    stage.trigger(PadButton::a, Device::xbox);
    CHECK_FALSE(stage.logged("hint ").empty());
}

TEST_CASE("a question that gets no key, or another device's, changes nothing", "[scenes]") {
    Stage stage({});
    click(stage, {"settings", "group/4", "keyboard"});
    stage.press(Command::confirm);
    stage.trigger(PadButton::x, Device::xbox);
    stage.press(Command::confirm);
    CHECK(stage.shows("Press a key for “Move up”"));
    CHECK((stage.shows("just wait") && !stage.shows("Esc Back")));
    stage.settle();
    CHECK((!stage.director().captures_input() && stage.director().settings().keys.empty()));
}

TEST_CASE("the list of keys has none twice", "[scenes]") {
    Stage stage({});
    click(stage, {"settings", "group/4", "keyboard"});
    const std::string pages = stage.words_on("bindings");
    CHECK(pages.find("Alt+Enter") != pages.npos);
    CHECK(pages.find("Alt+Enter") == pages.rfind("Alt+Enter"));
}

TEST_CASE("whatever is swapped, every meaning keeps a key of its own, also after a save",
          "[scenes]") {
    Random random(Seed{5});
    Remap keys;
    for (int change = 0; change < 300; ++change) {
        const Bindings now = keys.applied_to(standard_bindings());
        const Trigger from = random.pick(now).trigger;
        const Trigger any_key =
            Chord{Key::a + static_cast<int>(random.below(110)),
                  static_cast<Chord::With>(random.below(3)), random.chance(0.2F)};
        const Trigger to = random.chance(0.5F) ? any_key : random.pick(now).trigger;
        if (from.index() == to.index()) {
            keys.move(from, to);
        }
        const Bindings after = keys.applied_to(standard_bindings());
        for (const Binding& binding : after) {
            EXPECT(binding_of(after, binding.trigger) == &binding);
        }
        EXPECT(Remap::parse(keys.spelling()) == keys);
    }
    for (const char* wrong : {"h>u", "h>j, h>k", "h>pad-a", "j>k", "h>", "h", "h>key-9999"}) {
        CHECK_FALSE(Remap::parse(wrong));
    }
}

TEST_CASE("the block of letters goes by place, on AZERTY too, and X still chooses X", "[scenes]") {
    const auto cell = [](int digit) { return Digit{.value = digit, .is_in_block = true}; };
    CHECK(pressed(SDL_SCANCODE_Q, SDLK_q).value().is(cell(7)));
    CHECK(pressed(SDL_SCANCODE_Q, SDLK_a).value().is(cell(7)));
    CHECK(pressed(SDL_SCANCODE_Z, SDLK_w).value().is(cell(1)));
    CHECK(pressed(SDL_SCANCODE_W, SDLK_COMMA).value().is(cell(8)));

    Remap keys;
    keys.move(Chord{Key::enter}, Chord{place_of(letter_key('x'))});
    CHECK(pressed(SDL_SCANCODE_X, SDLK_x, keys.applied_to(standard_bindings()))
              .value()
              .for_menus()
              .is(Command::confirm));

    Stage::Script script = Stage::with({"--opponent", "easy", "--first", "x"});
    script.settings.digit_order = DigitOrder::phone;
    Stage stage(script);
    for (int press = 0; press < 2; ++press) {
        stage.act(pressed(SDL_SCANCODE_X, SDLK_x).value());
    }
    CHECK(stage.logged("move ") == "X 2");
}
