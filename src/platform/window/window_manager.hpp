// What SDL 2 loses track of on X11, asked of the system itself. Elsewhere SDL knows best, and
// these return nothing.
#pragma once

#include "ui/geometry.hpp"

#include <SDL.h>

#include <optional>

namespace ttt {

struct WindowMode {
    bool fullscreen = false;
    bool maximised = false;

    bool operator==(const WindowMode&) const = default;
};

namespace window_manager {

/// SDL misses a change to or from fullscreen that it did not ask for.
std::optional<WindowMode> mode_of(SDL_Window* window);

/// SDL gives a click the place of the last motion, even if the window has moved since.
std::optional<Vec2> pointer_in(SDL_Window* window);

} // namespace window_manager
} // namespace ttt
