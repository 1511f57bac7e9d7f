// The controls that the game comes with.
#include "settings/bindings.hpp"

#include <algorithm>
#include <string_view>

namespace ttt {
namespace {

Bindings make_standard() {
    using enum Command;
    constexpr Chord::With control = Chord::With::control;
    constexpr Chord::With alt = Chord::With::alt;
    Bindings all{
        {Chord{Key::up}, Direction::up},
        {Chord{Key::down}, Direction::down},
        {Chord{Key::left}, Direction::left},
        {Chord{Key::right}, Direction::right},
        {Chord{Key::enter}, confirm},
        {Chord{Key::space}, confirm},
        {Chord{Key::escape}, back},
        {Chord{Key::tab}, next_item},
        {Chord{.key = Key::tab, .shift = true}, previous_item},
        {Chord{letter_key('u')}, undo, previous_page},
        {Chord{letter_key('r')}, redo, next_page},
        {Chord{letter_key('z'), control}, undo, previous_page},
        {Chord{letter_key('y'), control}, redo, next_page},
        {Chord{letter_key('z'), control, true}, redo, next_page},
        {Chord{letter_key('v'), control}, paste},
        {Chord{letter_key('h')}, hint},
        {Chord{letter_key('l')}, lessons},
        {Chord{letter_key('x')}, letter_x},
        {Chord{letter_key('o')}, letter_o},
        {Chord{letter_key('m')}, mute},
        {Chord{letter_key('v')}, speech},
        {Chord{letter_key('b')}, read_out},
        {Chord{letter_key('t')}, Command::repeat},
        {Chord{Key::backspace}, erase},
        {Chord{Key::f11}, fullscreen},
        {Chord{Key::enter, alt}, fullscreen},

        {Chord{Key::numpad_enter}, confirm},
        {Chord{Key::numpad_0}, back},
        {Chord{Key::numpad_minus}, undo, previous_page},
        {Chord{Key::numpad_plus}, redo, next_page},
        {Chord{Key::numpad_times}, hint},
        {Chord{Key::numpad_divide}, lessons, erase},
        {Chord{Key::numpad_point}, read_out},
        {Chord{Key::numpad_enter, alt}, fullscreen},
        {Chord{Key::numpad_1}, Digit{1}},
        {Chord{Key::numpad_1 + 1}, Digit{2}, Direction::down},
        {Chord{Key::numpad_1 + 2}, Digit{3}},
        {Chord{Key::numpad_1 + 3}, Digit{4}, Direction::left},
        {Chord{Key::numpad_1 + 4}, Digit{5}, confirm},
        {Chord{Key::numpad_1 + 5}, Digit{6}, Direction::right},
        {Chord{Key::numpad_1 + 6}, Digit{7}},
        {Chord{Key::numpad_1 + 7}, Digit{8}, Direction::up},
        {Chord{Key::numpad_1 + 8}, Digit{9}},

        {PadButton::up, Direction::up},
        {PadButton::down, Direction::down},
        {PadButton::left, Direction::left},
        {PadButton::right, Direction::right},
        {PadButton::a, confirm},
        {PadButton::b, back},
        {PadButton::start, back},
        {PadButton::y, hint},
        {PadButton::x, lessons, erase},
        {PadButton::select, speech},
        {PadButton::left_stick, read_out},
        {PadButton::right_stick, Command::repeat},
        {PadButton::left_shoulder, undo, previous_page},
        {PadButton::right_shoulder, redo, next_page},
    };
    for (int row_digit = 1; row_digit <= 9; ++row_digit) {
        all.push_back({Chord{Key::digit_1 + (row_digit - 1)}, Digit{row_digit}});
    }
    int digit = 0;
    for (const char letter : std::string_view("zxcasdqwe")) {
        all.push_back(
            {Chord{place_of(letter_key(letter))}, Digit{.value = ++digit, .is_in_block = true}});
    }
    return all;
}

} // namespace

const Bindings& standard_bindings() {
    static const Bindings standard = make_standard();
    return standard;
}

const Binding* binding_of(const Bindings& bindings, const Trigger& trigger) {
    if (const auto found = std::ranges::find(bindings, trigger, &Binding::trigger);
        found != bindings.end()) {
        return &*found;
    }
    const auto* chord = std::get_if<Chord>(&trigger);
    return chord != nullptr && chord->shift ? binding_of(bindings, Chord{chord->key, chord->with})
                                            : nullptr;
}

} // namespace ttt
