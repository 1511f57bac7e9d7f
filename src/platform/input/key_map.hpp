// From SDL's keys to the bindings' chords.
#pragma once

#include "ui/action.hpp"

#include <SDL.h>

namespace ttt {

/// What a key press means. It keeps no state, so no modifier can stick.
std::optional<Action> action_for_key(const Bindings& bindings, const SDL_Keysym& key, bool repeat);

Chord chord_of(const SDL_Keysym& key);

/// The trigger by which the bindings know this key, or would once it is bound.
Trigger trigger_of(const Bindings& bindings, const SDL_Keysym& key);

/// What is printed on a key that goes by its place, in the layout of the moment.
std::string name_of_key(Key key);

} // namespace ttt
