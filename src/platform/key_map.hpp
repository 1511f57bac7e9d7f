// From SDL's keys to the bindings' chords.
#pragma once

#include "ui/action.hpp"

#include <SDL.h>

namespace ttt {

/// What a key press means. It keeps no state, so no modifier can stick.
std::optional<Action> action_for_key(const Bindings& bindings, const SDL_Keysym& key, bool repeat);

Chord chord_of(const SDL_Keysym& key);

} // namespace ttt
