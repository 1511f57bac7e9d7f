#pragma once

#include "ui/action.hpp"

#include <SDL.h>

#include <optional>

namespace ttt {

/// What a key press means. It keeps no state, so no modifier can stick.
std::optional<Action> action_for_key(const SDL_Keysym& key, bool repeat);

} // namespace ttt
