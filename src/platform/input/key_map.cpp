// Which key was pressed, whatever the layout.
#include "platform/input/key_map.hpp"

namespace ttt {
namespace {

/// Letters go by the layout; one with no Latin letters goes by where they would be. Digits go by
/// position, which no layout, Shift or NumLock changes.
std::optional<Key> key_of(const SDL_Keysym& pressed) {
    const auto place = static_cast<Key>(pressed.scancode);
    if (place >= Key::digit_1 && place <= Key::digit_9) {
        return place;
    }
    if (pressed.sym >= SDLK_a && pressed.sym <= SDLK_z) {
        return letter_key(static_cast<char>(pressed.sym));
    }
    // Caps Lock is often made a second Escape.
    if (pressed.sym == SDLK_ESCAPE) {
        return Key::escape;
    }
    const bool is_latin_sign = pressed.sym != SDLK_UNKNOWN && pressed.sym <= 0xFF;
    return place <= Key::z && is_latin_sign ? std::nullopt : std::optional(place);
}

Chord::With modifier_in(int modifiers) {
    if ((modifiers & KMOD_ALT) != 0) {
        return Chord::With::alt;
    }
    return (modifiers & (KMOD_CTRL | KMOD_GUI)) != 0 ? Chord::With::control : Chord::With::nothing;
}

} // namespace

Chord chord_of(const SDL_Keysym& key) {
    return {key_of(key).value_or(Key{}), modifier_in(key.mod), (key.mod & KMOD_SHIFT) != 0};
}

Trigger trigger_of(const Bindings& bindings, const SDL_Keysym& key) {
    const Chord by_letter = chord_of(key);
    if (static_cast<Key>(key.scancode) > Key::z) {
        return by_letter;
    }
    const Chord by_place{place_of(static_cast<Key>(key.scancode)), by_letter.with, by_letter.shift};
    // A letter's own meaning comes first, unless it has none on the board.
    const Binding* const own = binding_of(bindings, by_letter);
    const bool gives_way = own == nullptr || own->meaning == Meaning(Command::letter_x) ||
                           own->meaning == Meaning(Command::letter_o);
    return by_letter.key == Key{} || (gives_way && binding_of(bindings, by_place) != nullptr)
               ? by_place
               : by_letter;
}

std::optional<Action> action_for_key(const Bindings& bindings, const SDL_Keysym& key, bool repeat) {
    const Chord chord = chord_of(key);
    const Binding* const found = binding_of(bindings, trigger_of(bindings, key));
    if (found == nullptr) {
        return std::nullopt;
    }
    Binding binding = *found;
    // A cell has no use in a menu, so there its letter keeps its own.
    if (const Binding* const own = binding_of(bindings, chord);
        own != nullptr && own != found && std::holds_alternative<Digit>(found->meaning)) {
        binding.in_menus = own->meaning;
    }
    return Action::of(binding, chord.is_on_numpad() ? Device::numpad : Device::keyboard, repeat);
}

std::string name_of_key(Key key) {
    const int offset =
        key >= Key::place_of_a ? static_cast<int>(Key::place_of_a) - static_cast<int>(Key::a) : 0;
    return SDL_GetKeyName(
        SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(static_cast<int>(key) - offset)));
}

} // namespace ttt
