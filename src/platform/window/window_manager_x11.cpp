// For systems that have X11, though the window may turn out to be on Wayland.
#include "platform/window/window_manager.hpp"

#include <SDL_syswm.h>

#include <algorithm>
#include <memory>
#include <span>

namespace ttt::window_manager {
namespace {

/// Far more than the dozen states that the standard names.
constexpr long most_states = 64;

struct X11Window {
    Display* display;
    ::Window id;

    Atom atom(const char* name) const { return XInternAtom(display, name, False); }
};

std::optional<X11Window> on_x11(SDL_Window* window) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE || info.subsystem != SDL_SYSWM_X11) {
        return std::nullopt;
    }
    return X11Window{info.info.x11.display, info.info.x11.window};
}

} // namespace

std::optional<WindowMode> mode_of(SDL_Window* window) {
    const std::optional<X11Window> x11 = on_x11(window);
    if (!x11) {
        return std::nullopt;
    }
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long bytes_left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(x11->display, x11->id, x11->atom("_NET_WM_STATE"), 0, most_states, False,
                       XA_ATOM, &type, &format, &count, &bytes_left, &data);
    const std::unique_ptr<void, int (*)(void*)> owner(data, XFree);
    if (type != XA_ATOM) {
        return std::nullopt;
    }
    const std::span states(reinterpret_cast<const Atom*>(data), count);
    const auto has = [&](const char* state) {
        return std::ranges::count(states, x11->atom(state)) > 0;
    };
    return WindowMode{.fullscreen = has("_NET_WM_STATE_FULLSCREEN"),
                      .maximised = has("_NET_WM_STATE_MAXIMIZED_HORZ") &&
                                   has("_NET_WM_STATE_MAXIMIZED_VERT")};
}

std::optional<Vec2> pointer_in(SDL_Window* window) {
    const std::optional<X11Window> x11 = on_x11(window);
    ::Window root = None;
    ::Window child = None;
    SDL_Point on_screen{};
    SDL_Point at{};
    unsigned buttons = 0;
    if (!x11 || XQueryPointer(x11->display, x11->id, &root, &child, &on_screen.x, &on_screen.y,
                              &at.x, &at.y, &buttons) == False) {
        return std::nullopt;
    }
    return Vec2{static_cast<float>(at.x), static_cast<float>(at.y)};
}

} // namespace ttt::window_manager
