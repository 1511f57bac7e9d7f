#include "platform/key_map.hpp"

namespace ttt {
namespace {

using Meaning = std::optional<decltype(Action::what)>;

/// Letters go by the layout. One with no Latin letters goes by where they would be.
char letter_of(const SDL_Keysym& key) {
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return static_cast<char>(key.sym);
    }
    const bool foreign = key.sym > 0xFF || key.sym == SDLK_UNKNOWN;
    const bool letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return foreign && letter_key ? static_cast<char>('a' + (key.scancode - SDL_SCANCODE_A)) : '\0';
}

Meaning with_control(const SDL_Keysym& key, bool shift) {
    switch (letter_of(key)) {
    case 'z': return shift ? Command::redo : Command::undo;
    case 'y': return Command::redo;
    default: return std::nullopt;
    }
}

/// Digits go by position, which no layout, Shift or NumLock changes.
Meaning on_its_own(const SDL_Keysym& key, bool shift, bool repeat) {
    for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
        if (key.scancode >= one && key.scancode < one + 9) {
            return Digit{key.scancode - one + 1, repeat};
        }
    }
    switch (key.scancode) {
    case SDL_SCANCODE_UP: return Direction::up;
    case SDL_SCANCODE_DOWN: return Direction::down;
    case SDL_SCANCODE_LEFT: return Direction::left;
    case SDL_SCANCODE_RIGHT: return Direction::right;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_SPACE:
    case SDL_SCANCODE_KP_ENTER: return Command::confirm;
    case SDL_SCANCODE_ESCAPE:
    case SDL_SCANCODE_KP_0: return Command::back;
    case SDL_SCANCODE_KP_MINUS: return Command::undo;
    case SDL_SCANCODE_KP_PLUS: return Command::redo;
    case SDL_SCANCODE_KP_MULTIPLY: return Command::hint;
    case SDL_SCANCODE_TAB: return shift ? Command::previous_item : Command::next_item;
    case SDL_SCANCODE_F11: return Command::fullscreen;
    default: break;
    }
    switch (letter_of(key)) {
    case 'u': return Command::undo;
    case 'h': return Command::hint;
    case 'm': return Command::mute;
    case 'x': return Command::letter_x;
    case 'o': return Command::letter_o;
    // Caps Lock is often made a second Escape.
    default: return key.sym == SDLK_ESCAPE ? Meaning(Command::back) : std::nullopt;
    }
}

} // namespace

std::optional<Action> action_for_key(const SDL_Keysym& key, bool repeat) {
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    Meaning meaning;
    if ((key.mod & KMOD_ALT) != 0) {
        const bool enter =
            key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_KP_ENTER;
        meaning = enter ? Meaning(Command::fullscreen) : std::nullopt;
    } else if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        meaning = with_control(key, shift);
    } else {
        meaning = on_its_own(key, shift, repeat);
    }
    if (!meaning || (repeat && std::holds_alternative<Command>(*meaning))) {
        return std::nullopt;
    }
    const bool numpad =
        key.scancode >= SDL_SCANCODE_KP_DIVIDE && key.scancode <= SDL_SCANCODE_KP_PERIOD;
    return Action{*meaning, numpad ? Device::numpad : Device::keyboard};
}

} // namespace ttt
