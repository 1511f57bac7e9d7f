// For systems without X11.
#include "platform/window/window_manager.hpp"

namespace ttt::window_manager {

std::optional<WindowMode> mode_of(SDL_Window* /*window*/) {
    return std::nullopt;
}

std::optional<Vec2> pointer_in(SDL_Window* /*window*/) {
    return std::nullopt;
}

} // namespace ttt::window_manager
