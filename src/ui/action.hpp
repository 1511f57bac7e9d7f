// What the player meant, whichever device they said it with.
#pragma once

#include "ui/geometry.hpp"

#include <cstdint>
#include <variant>

namespace ttt {

/// The pads differ only in what their buttons are called.
enum class Device : std::uint8_t { pointer, keyboard, numpad, xbox, playstation, nintendo };

constexpr bool is_pad(Device device) {
    return device >= Device::xbox;
}

constexpr bool has_digits(Device device) {
    return device == Device::keyboard || device == Device::numpad;
}

enum class Direction : std::uint8_t { up, down, left, right };

enum class Command : std::uint8_t {
    confirm,
    back,
    undo,
    redo,
    hint,
    next_item,
    previous_item,
    letter_x,
    letter_o,
    fullscreen,
    mute,
};

struct Digit {
    int value;
    /// Held down. That repeats a numpad arrow in a menu, but never places a second mark.
    bool repeat = false;

    bool operator==(const Digit&) const = default;
};

/// In the window's points, until the director turns them into layout units.
struct Pointer {
    enum class Kind : std::uint8_t { move, press, second_press };

    Kind kind;
    Vec2 at;

    bool is_press() const { return kind != Kind::move; }
    bool operator==(const Pointer&) const = default;
};

struct Action {
    std::variant<Direction, Command, Digit, Pointer> what;
    Device device;

    template <class What>
    const What* as() const {
        return std::get_if<What>(&what);
    }
    template <class What>
    bool is(What wanted) const {
        return as<What>() != nullptr && *as<What>() == wanted;
    }

    /// Away from the board, numpad 8 2 4 6 are arrows and 5 confirms.
    Action for_menus() const {
        const Digit* digit = device == Device::numpad ? as<Digit>() : nullptr;
        switch (digit == nullptr ? 0 : digit->value) {
        case 8: return {Direction::up, device};
        case 2: return {Direction::down, device};
        case 4: return {Direction::left, device};
        case 6: return {Direction::right, device};
        case 5: return digit->repeat ? *this : Action{Command::confirm, device};
        default: return *this;
        }
    }

    bool operator==(const Action&) const = default;
};

} // namespace ttt
