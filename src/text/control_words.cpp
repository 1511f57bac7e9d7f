// A name for each meaning.
#include "text/control_words.hpp"

#include "text/catalogue.hpp"

#include "base/enums.hpp"

namespace ttt {
namespace {

Sentence name_for(Command command) {
    switch (command) {
    // TRANSLATORS: What a key does, in the list where keys are changed.
    case Command::confirm: return tr("Select");
    case Command::back: return tr("Back");
    case Command::undo: return tr("Undo");
    case Command::redo: return tr("Redo");
    case Command::hint: return tr("Hint");
    case Command::lessons: return tr("Lessons");
    case Command::next_item: return tr("Next button");
    case Command::previous_item: return tr("Previous button");
    case Command::next_page: return tr("Next");
    case Command::previous_page: return tr("Previous");
    case Command::letter_x: return tr("Play as X");
    case Command::letter_o: return tr("Play as O");
    case Command::paste: return tr("Paste a code");
    case Command::erase: return tr("Erase");
    case Command::fullscreen: return tr("Fullscreen");
    case Command::speech: return tr("Speech");
    case Command::read_out: return tr("Read the board");
    case Command::repeat: return tr("Say it again");
    case Command::mute: break;
    }
    return tr("Mute");
}

} // namespace

Message meaning_text(const Meaning& meaning) {
    constexpr std::array ways{tr("Move up"), tr("Move down"), tr("Move left"), tr("Move right")};
    if (const auto* direction = std::get_if<Direction>(&meaning)) {
        return ways.at(index_of(*direction));
    }
    if (const auto* digit = std::get_if<Digit>(&meaning)) {
        return tr("Cell {number}").with("number", digit->value);
    }
    return name_for(std::get<Command>(meaning));
}

namespace {

Message key_text(Key key, NameOfKey name_of_key) {
    const auto after = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    // TRANSLATORS: What is printed on the keys of a keyboard.
    switch (key) {
    case Key::enter:
    case Key::numpad_enter: return tr_as("key", "Enter");
    case Key::escape: return tr_as("key", "Esc");
    case Key::backspace: return tr_as("key", "Backspace");
    case Key::tab: return tr_as("key", "Tab");
    case Key::space: return tr_as("key", "Space");
    case Key::up: return tr_as("key", "Up");
    case Key::down: return tr_as("key", "Down");
    case Key::left: return tr_as("key", "Left");
    case Key::right: return tr_as("key", "Right");
    case Key::f11: return Message::plain("F11");
    case Key::numpad_point: return Message::plain(".");
    case Key::numpad_divide: return Message::plain("/");
    case Key::numpad_times: return Message::plain("*");
    case Key::numpad_minus: return Message::plain("−");
    case Key::numpad_plus: return Message::plain("+");
    default: break;
    }
    if (key <= Key::z || (key >= Key::place_of_a && name_of_key == nullptr)) {
        return Message::plain(std::string(
            1, static_cast<char>('A' + after(key <= Key::z ? Key::a : Key::place_of_a))));
    }
    if (const Key first = key >= Key::numpad_1 ? Key::numpad_1 : Key::digit_1; after(first) < 10) {
        return Message::plain((after(first) + 1) % 10);
    }
    return Message::plain(name_of_key == nullptr ? "?" : name_of_key(key));
}

} // namespace

Message chord_text(Chord chord, NameOfKey name_of_key) {
    Message name = key_text(chord.key, name_of_key);
    if (chord.shift) {
        name = tr("Shift+{key}").with("key", to_text(name));
    }
    if (chord.with != Chord::With::nothing) {
        name = (chord.with == Chord::With::control ? tr("Ctrl+{key}") : tr("Alt+{key}"))
                   .with("key", to_text(name));
    }
    return name;
}

Message pad_button_text(PadButton button, PadFamily family) {
    using Names = std::array<const char*, index_of(PadButton::up)>;
    constexpr std::array<Names, 3> printed{
        Names{"A", "B", "X", "Y", "View", "Guide", "Menu", "LS", "RS", "LB", "RB"},
        Names{"×", "○", "□", "△", "Share", "PS", "Options", "L3", "R3", "L1", "R1"},
        Names{"A", "B", "X", "Y", "−", "Home", "+", "LS", "RS", "L", "R"}};
    constexpr std::array ways{tr("D-pad up"), tr("D-pad down"), tr("D-pad left"),
                              tr("D-pad right")};
    if (button > PadButton::right) {
        return Message::plain(index_of(button) + 1);
    }
    if (button >= PadButton::up) {
        return ways.at(index_of(button) - index_of(PadButton::up));
    }
    return Message::plain(printed.at(index_of(family)).at(index_of(button)));
}

} // namespace ttt
