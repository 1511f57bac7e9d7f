// The one table from keys and buttons to what they mean. Input, prompts and the controls page all
// read it.
#pragma once

#include "base/enums.hpp"

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace ttt {

enum class Direction : std::uint8_t { up, down, left, right };

enum class Command : std::uint8_t {
    confirm,
    back,
    undo,
    redo,
    hint,
    lessons,
    next_item,
    previous_item,
    next_page,
    previous_page,
    letter_x,
    letter_o,
    paste,
    erase,
    fullscreen,
    speech,
    read_out,
    repeat,
    mute,
};

template <>
inline constexpr auto enum_names<Command> = spelled("confirm", "back", "undo", "redo", "hint",
                                                    "lessons", "next-item", "previous-item",
                                                    "next-page", "previous-page", "letter-x",
                                                    "letter-o", "paste", "erase", "fullscreen",
                                                    "speech", "read-out", "repeat", "mute");

struct Digit {
    int value;
    /// Held down. That repeats a numpad arrow in a menu, but never places a second mark.
    bool repeat = false;
    /// From the block of letters, which is laid out as a numpad is.
    bool is_in_block = false;

    bool operator==(const Digit&) const = default;
};

using Meaning = std::variant<Direction, Command, Digit>;

/// Numbered as in USB's table of keys, as SDL's scancodes are. A letter is wherever the layout has
/// it; every other key goes by its position.
enum class Key : std::uint16_t {
    a = 4,
    z = 29,
    digit_1 = 30,
    digit_9 = 38,
    enter = 40,
    escape = 41,
    backspace = 42,
    tab = 43,
    space = 44,
    slash = 56,
    f11 = 68,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    numpad_divide = 84,
    numpad_times = 85,
    numpad_minus = 86,
    numpad_plus = 87,
    numpad_enter = 88,
    numpad_1 = 89,
    numpad_0 = 98,
    numpad_point = 99,
    /// The 26 keys from here on are where an American keyboard has A to Z, whatever they type.
    place_of_a = 1004,
};

constexpr Key operator+(Key first, int later) {
    return static_cast<Key>(static_cast<int>(first) + later);
}

constexpr Key letter_key(char letter) {
    return Key::a + (letter - 'a');
}

constexpr Key place_of(Key letter) {
    return Key::place_of_a + (static_cast<int>(letter) - static_cast<int>(Key::a));
}

struct Chord {
    enum class With : std::uint8_t { nothing, control, alt };

    Key key;
    With with = With::nothing;
    bool shift = false;

    /// Whether it types a letter or a sign, where text is asked for.
    bool types() const {
        return with == With::nothing &&
               (key < Key::enter || (key >= Key::space && key <= Key::slash));
    }
    bool is_on_numpad() const { return key >= Key::numpad_divide && key <= Key::numpad_point; }
    bool operator==(const Chord&) const = default;
};

/// By their places on an Xbox pad, numbered as SDL numbers them.
enum class PadButton : std::uint8_t {
    a,
    b,
    x,
    y,
    select,
    guide,
    start,
    left_stick,
    right_stick,
    left_shoulder,
    right_shoulder,
    up,
    down,
    left,
    right
};

using Trigger = std::variant<Chord, PadButton>;

struct Binding {
    Trigger trigger;
    Meaning meaning;
    /// What it means instead, away from the board.
    std::optional<Meaning> in_menus{};
};

/// Of those that mean the same, the first is the one that prompts show.
using Bindings = std::vector<Binding>;

const Bindings& standard_bindings();

/// Null for a trigger that means nothing. Shift matters only where a binding asks for it.
const Binding* binding_of(const Bindings& bindings, const Trigger& trigger);

} // namespace ttt
