// The one entrance for input: SDL events in, actions out.
#pragma once

#include "platform/input/fingers.hpp"
#include "platform/input/pads.hpp"

#include <functional>

namespace ttt {

/// Takes out the echoes and leftovers that real desktops produce.
class Input {
public:
    /// SDL's time, in milliseconds.
    using Stamp = Uint32;
    /// Asks the system where in the window the pointer is now.
    using FindPointer = std::function<std::optional<Vec2>()>;

    explicit Input(
        const Bindings& bindings, FindPointer find_pointer = [] { return std::nullopt; })
        : bindings_(bindings), find_pointer_(std::move(find_pointer)) {}

    std::optional<Action> translate(const SDL_Event& event);
    /// While it is, the keys that type letters mean nothing else.
    void set_typing(bool is_typing) { is_typing_ = is_typing; }
    /// While it is, a key or a button comes as its `Trigger`.
    void set_capturing(bool is_capturing) { is_capturing_ = is_capturing; }
    /// In points. SDL gives a finger's place as a share of it.
    void set_window_size(Vec2 size) { window_size_ = size; }
    Pads& pads() { return pads_; }

    /// Whether the last action came from a pad, and lately.
    bool is_pad_in_use(Stamp now) const;

private:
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
    std::optional<Action> on_finger(const SDL_TouchFingerEvent& event);
    std::optional<Action> on_report(Report report);
    Vec2 locate(int x, int y) const;
    bool only_gives_focus(Stamp click);
    std::optional<Action> unless_echo(const std::optional<Action>& action, SDL_JoystickID source,
                                      Stamp at);

    const Bindings& bindings_;
    FindPointer find_pointer_;
    Pads pads_;
    Fingers fingers_;
    Vec2 window_size_{};
    /// A turn of the wheel does not say where it is.
    Vec2 mouse_at_{};
    std::optional<Press> last_press_;
    std::optional<KeyRelease> last_release_;
    /// A key that SDL let go of when the focus went, but the player may still be holding.
    std::optional<KeyRelease> maybe_held_;
    /// Set from when the window moves until the pointer does.
    std::optional<Stamp> window_moved_at_;
    /// Set from when the focus is lost until the next click.
    bool focus_was_lost_ = false;
    std::optional<Stamp> focus_gained_at_;
    bool is_typing_ = false;
    bool is_capturing_ = false;
    /// Its keys move the focus, so the digits that they also type are dropped.
    bool last_key_was_numpads_ = false;
    bool pointer_in_use_ = false;
    Device pointing_device_ = Device::mouse;
};

} // namespace ttt
