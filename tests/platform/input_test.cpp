#include "platform/input/input.hpp"
#include "platform/input/key_map.hpp"
#include "support/catch.hpp"

using namespace ttt;

namespace {

std::optional<Action> key(SDL_Scancode code, SDL_Keycode symbol = SDLK_UNKNOWN, int modifiers = 0,
                          bool repeat = false) {
    return action_for_key(standard_bindings(), {code, symbol, static_cast<Uint16>(modifiers), 0},
                          repeat);
}

/// Without what it means in menus.
std::optional<Action> at_board(const std::optional<Action>& action) {
    return action ? std::optional(Action{action->what, action->device}) : std::nullopt;
}

Action typed(Command command) {
    return {command, Device::keyboard};
}

SDL_Event event_at(Uint32 type, Uint32 time) {
    SDL_Event event{};
    event.common = {type, time};
    return event;
}

SDL_Event key_event(Uint32 type, SDL_Scancode code, Uint32 time) {
    SDL_Event event = event_at(type, time);
    event.key.keysym.scancode = code;
    return event;
}

SDL_Event window_event(SDL_WindowEventID what, Uint32 time) {
    SDL_Event event = event_at(SDL_WINDOWEVENT, time);
    event.window.event = static_cast<Uint8>(what);
    return event;
}

SDL_Event click(Uint32 time) {
    SDL_Event event = event_at(SDL_MOUSEBUTTONDOWN, time);
    event.button.button = SDL_BUTTON_LEFT;
    event.button.clicks = 1;
    return event;
}

SDL_Event pad_press(SDL_JoystickID pad, SDL_GameControllerButton button, Uint32 time) {
    SDL_Event event = event_at(SDL_CONTROLLERBUTTONDOWN, time);
    event.cbutton.which = pad;
    event.cbutton.button = static_cast<Uint8>(button);
    return event;
}

int repeats_in(PadMap& pad, double seconds) {
    int repeats = 0;
    for (int tick = 0; tick < Seconds(seconds) / tick_length; ++tick) {
        repeats += pad.tick() ? 1 : 0;
    }
    return repeats;
}

/// SDL's joystick layer, for pads that exist only in software.
struct VirtualPads {
    VirtualPads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }
    ~VirtualPads() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

    static SDL_JoystickID plug(Input& input) {
        SDL_Event added = event_at(SDL_CONTROLLERDEVICEADDED, 0);
        added.cdevice.which = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        input.translate(added);
        return SDL_JoystickGetDeviceInstanceID(added.cdevice.which);
    }
};

} // namespace

TEST_CASE("digits go by position, whatever the layout, NumLock or Shift", "[platform]") {
    const int modifiers =
        GENERATE(0, KMOD_NUM + 0, KMOD_LSHIFT + 0, KMOD_NUM | KMOD_RSHIFT | KMOD_CAPS);
    for (int digit = 1; digit <= 9; ++digit) {
        CHECK(at_board(key(SDL_Scancode(SDL_SCANCODE_KP_1 + digit - 1), SDLK_END, modifiers)) ==
              Action{Digit{digit}, Device::numpad});
        CHECK(at_board(key(SDL_Scancode(SDL_SCANCODE_1 + digit - 1), SDLK_AMPERSAND, modifiers)) ==
              Action{Digit{digit}, Device::keyboard});
    }
}

TEST_CASE("the keys of the controls table", "[platform]") {
    CHECK(at_board(key(SDL_SCANCODE_SPACE)) == typed(Command::confirm));
    CHECK(at_board(key(SDL_SCANCODE_KP_ENTER)) == Action{Command::confirm, Device::numpad});
    CHECK(at_board(key(SDL_SCANCODE_KP_0)) == Action{Command::back, Device::numpad});
    CHECK(at_board(key(SDL_SCANCODE_KP_MINUS)) == Action{Command::undo, Device::numpad});
    CHECK(at_board(key(SDL_SCANCODE_KP_PLUS)) == Action{Command::redo, Device::numpad});
    CHECK(at_board(key(SDL_SCANCODE_KP_MULTIPLY)) == Action{Command::hint, Device::numpad});
    CHECK(at_board(key(SDL_SCANCODE_Z, SDLK_z, KMOD_LCTRL)) == typed(Command::undo));
    CHECK(at_board(key(SDL_SCANCODE_Z, SDLK_z, KMOD_LCTRL | KMOD_LSHIFT)) == typed(Command::redo));
    CHECK(at_board(key(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LSHIFT)) == typed(Command::previous_item));
    CHECK(at_board(key(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT)) == typed(Command::fullscreen));
    CHECK_FALSE(key(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT));
}

TEST_CASE("letters follow the layout, or their places if it has no Latin ones", "[platform]") {
    CHECK(at_board(key(SDL_SCANCODE_Z, SDLK_y, KMOD_LCTRL)) == typed(Command::redo));
    CHECK(at_board(key(SDL_SCANCODE_SEMICOLON, SDLK_m)) == typed(Command::mute));
    CHECK_FALSE(key(SDL_SCANCODE_M, SDLK_COMMA));
    constexpr SDL_Keycode cyrillic_er = 0x440;
    CHECK(at_board(key(SDL_SCANCODE_H, cyrillic_er)) == typed(Command::hint));
}

TEST_CASE("of held keys, only directions repeat", "[platform]") {
    CHECK(at_board(key(SDL_SCANCODE_LEFT, SDLK_LEFT, 0, true)) ==
          Action{Direction::left, Device::keyboard});
    CHECK_FALSE(key(SDL_SCANCODE_RETURN, SDLK_RETURN, 0, true));
    CHECK_FALSE(key(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT, true));
    CHECK_FALSE(key(SDL_SCANCODE_U, SDLK_u, 0, true));
    CHECK(key(SDL_SCANCODE_KP_2, SDLK_KP_2, 0, true).value().for_menus().is(Direction::down));
    CHECK(key(SDL_SCANCODE_KP_5, SDLK_KP_5).value().for_menus().is(Command::confirm));
    CHECK_FALSE(
        key(SDL_SCANCODE_KP_5, SDLK_KP_5, 0, true).value().for_menus().is(Command::confirm));
}

TEST_CASE("a key held through a loss of focus does not act again", "[platform]") {
    Input input(standard_bindings());
    CHECK(input.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_F11, 1000)));
    input.translate(key_event(SDL_KEYUP, SDL_SCANCODE_F11, 1050));
    input.translate(window_event(SDL_WINDOWEVENT_FOCUS_LOST, 1050));
    CHECK_FALSE(input.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_F11, 1660)));
    input.translate(key_event(SDL_KEYUP, SDL_SCANCODE_F11, 1700));
    CHECK(input.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_F11, 1720)));
}

TEST_CASE("a touch counts once, and a click after the window has moved asks where it is",
          "[platform]") {
    const auto press_at = [](Vec2 at) {
        return Action{Pointer{Pointer::Kind::press, at}, Device::mouse};
    };
    Input input(standard_bindings(), [] { return Vec2{7, 8}; });
    input.translate(window_event(SDL_WINDOWEVENT_MOVED, 1000));
    CHECK_FALSE(input.translate(event_at(SDL_MOUSEMOTION, 1010)));
    input.translate(event_at(SDL_MOUSEMOTION, 1500));
    CHECK(input.translate(click(2000)) == press_at({7, 8}));

    SDL_Event touch = click(3000);
    touch.button.which = SDL_TOUCH_MOUSEID;
    CHECK_FALSE(input.translate(touch));

    SDL_Event motion = event_at(SDL_MOUSEMOTION, 4000);
    motion.motion.xrel = 1;
    CHECK(input.translate(motion));
    CHECK(input.translate(click(4000)) == press_at({0, 0}));
}

TEST_CASE("only the click that brings the focus back is dropped", "[platform]") {
    Input input(standard_bindings());
    input.translate(window_event(SDL_WINDOWEVENT_FOCUS_LOST, 1000));
    SECTION("the focus comes first") {
        input.translate(window_event(SDL_WINDOWEVENT_FOCUS_GAINED, 2000));
        CHECK_FALSE(input.translate(click(2030)));
    }
    SECTION("the click comes first") {
        CHECK_FALSE(input.translate(click(2000)));
        input.translate(window_event(SDL_WINDOWEVENT_FOCUS_GAINED, 2030));
    }
    SECTION("the focus came back by a key") {
        input.translate(window_event(SDL_WINDOWEVENT_FOCUS_GAINED, 1500));
    }
    CHECK(input.translate(click(2060)));
}

TEST_CASE("a pad is in use for some minutes, or until a key is pressed", "[platform]") {
    constexpr Uint32 minute = 60'000;
    const VirtualPads pads;
    Input input(standard_bindings());
    const SDL_JoystickID pad = VirtualPads::plug(input);
    CHECK_FALSE(input.is_pad_in_use(0));
    input.translate(pad_press(pad, SDL_CONTROLLER_BUTTON_A, minute));
    CHECK(input.is_pad_in_use(5 * minute));
    CHECK_FALSE(input.is_pad_in_use(7 * minute));
    input.translate(pad_press(pad, SDL_CONTROLLER_BUTTON_A, 8 * minute));
    input.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_RETURN, 9 * minute));
    CHECK_FALSE(input.is_pad_in_use(9 * minute));
}

TEST_CASE("a held D-pad direction repeats after a delay, until it is let go", "[platform]") {
    PadMap pad(Device::xbox);
    CHECK(pad.button(standard_bindings(), SDL_CONTROLLER_BUTTON_DPAD_UP, true) ==
          Action{Direction::up, Device::xbox});
    CHECK(repeats_in(pad, 0.3) == 0);
    CHECK(repeats_in(pad, 0.7) == 6);
    pad.button(standard_bindings(), SDL_CONTROLLER_BUTTON_DPAD_UP, false);
    CHECK(repeats_in(pad, 1) == 0);
}

TEST_CASE("a drifting, trembling or slanting stick makes at most one step", "[platform]") {
    PadMap pad(Device::xbox);
    int steps = 0;
    for (const int value : {3000, 9000, -14000, 15000, 20000, 18000, 21000, 13000, 32767}) {
        steps += pad.axis(SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(value)) ? 1 : 0;
    }
    CHECK(steps == 1);
    CHECK_FALSE(pad.axis(SDL_CONTROLLER_AXIS_LEFTY, 25000));
    CHECK_FALSE(pad.axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32767));
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_LEFTX, -32768) == Action{Direction::left, Device::xbox});
}

TEST_CASE("a stuck axis falls silent and blocks nothing else", "[platform]") {
    PadMap stuck_from_start(Device::xbox, {32767, 0});
    CHECK_FALSE(stuck_from_start.axis(SDL_CONTROLLER_AXIS_LEFTX, 32000));
    CHECK(stuck_from_start.axis(SDL_CONTROLLER_AXIS_LEFTY, 32000));

    PadMap pad(Device::xbox);
    pad.axis(SDL_CONTROLLER_AXIS_LEFTX, 32767);
    CHECK(repeats_in(pad, 3.1) > 9);
    CHECK_FALSE(pad.is_repeating());
    CHECK(pad.axis(SDL_CONTROLLER_AXIS_LEFTY, -32768));
}

TEST_CASE("one press from two devices counts once, but two players both count", "[platform]") {
    const VirtualPads pads;
    Input input(standard_bindings());
    const SDL_JoystickID one = VirtualPads::plug(input);
    const SDL_JoystickID two = VirtualPads::plug(input);
    CHECK(input.translate(pad_press(one, SDL_CONTROLLER_BUTTON_A, 1000)));
    CHECK_FALSE(input.translate(pad_press(two, SDL_CONTROLLER_BUTTON_A, 1008)));
    CHECK_FALSE(input.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_RETURN, 1010)));
    CHECK(input.translate(pad_press(two, SDL_CONTROLLER_BUTTON_A, 1200)).value().pad == PadId{two});
}

TEST_CASE("a direction stops repeating when the focus is lost or its pad is unplugged",
          "[platform]") {
    const VirtualPads pads;
    Input input(standard_bindings());
    const SDL_JoystickID pad = VirtualPads::plug(input);
    SDL_Event removed = event_at(SDL_CONTROLLERDEVICEREMOVED, 0);
    removed.cdevice.which = pad;
    for (const SDL_Event& event : {window_event(SDL_WINDOWEVENT_FOCUS_LOST, 0), removed}) {
        input.translate(pad_press(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1000));
        CHECK(input.pads().is_repeating());
        input.translate(event);
        CHECK_FALSE(input.pads().is_repeating());
    }
}

TEST_CASE("typed letters, a paste and a dropped file are actions", "[platform]") {
    Input input(standard_bindings());
    const auto text_of = [&](const SDL_Event& event) {
        return std::get<Text>(input.translate(event).value().what);
    };
    SDL_Event typed = event_at(SDL_TEXTINPUT, 0);
    SDL_strlcpy(typed.text.text, "Ž", sizeof typed.text.text);
    CHECK(text_of(typed) == Text{Text::Kind::typed, "Ž"});

    SDL_Event dropped = event_at(SDL_DROPFILE, 0);
    dropped.drop.file = SDL_strdup("my games.db");
    CHECK(text_of(dropped) == Text{Text::Kind::dropped_file, "my games.db"});

    SDL_Event paste = key_event(SDL_KEYDOWN, SDL_SCANCODE_V, 0);
    paste.key.keysym.mod = KMOD_LCTRL;
    CHECK(text_of(paste).kind == Text::Kind::pasted);
}
