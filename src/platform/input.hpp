#pragma once

#include "platform/pads.hpp"

#include <functional>

namespace ttt {

/// The one entrance for input: SDL events in, actions out, with the echoes and leftovers that real
/// desktops produce taken out.
class Input {
public:
    /// `window_corner` tells where the window is on the screen.
    explicit Input(std::function<Vec2()> window_corner = [] { return Vec2{}; })
        : window_corner_(std::move(window_corner)) {}

    std::optional<Action> translate(const SDL_Event& event);
    Pads& pads() { return pads_; }

private:
    /// An event's time stamp, in milliseconds.
    using Stamp = Uint32;

    struct Press {
        Action action;
        /// A pad's id, or -1 for the keyboard.
        SDL_JoystickID source;
        Stamp at;
    };

    struct KeyRelease {
        SDL_Scancode key;
        Stamp at;
    };

    std::optional<Action> on_window(const SDL_WindowEvent& event);
    std::optional<Action> on_key(const SDL_KeyboardEvent& event);
    std::optional<Action> on_motion(const SDL_MouseMotionEvent& event);
    std::optional<Action> on_click(const SDL_MouseButtonEvent& event);
    Vec2 locate(int x, int y);
    std::optional<Action> unless_echo(const std::optional<Action>& action, SDL_JoystickID source,
                                      Stamp at);

    std::function<Vec2()> window_corner_;
    Pads pads_;
    std::optional<Press> last_press_;
    std::optional<KeyRelease> last_release_;
    /// A key that SDL let go of when the focus went, but the player may still be holding.
    std::optional<KeyRelease> maybe_held_;
    std::optional<Stamp> window_moved_at_;
    /// The place that SDL last gave for the pointer, and where the window then was.
    Vec2 reported_{-1, -1};
    Vec2 corner_then_;
    bool pointer_in_use_ = false;
};

} // namespace ttt
