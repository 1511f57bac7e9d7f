#include "platform/input.hpp"

#include "platform/key_map.hpp"

#include <utility>

namespace ttt {
namespace {

constexpr SDL_JoystickID keyboard = -1;

/// Under Steam one press can come from two devices. No person is this quick with two.
constexpr Uint32 echo_ms = 40;
/// A window that appears or moves under a resting pointer reports motion.
constexpr Uint32 settling_ms = 150;
/// A little over the longest usual delay before a held key repeats.
constexpr Uint32 key_repeat_ms = 700;

} // namespace

std::optional<Action> Input::translate(const SDL_Event& event) {
    // Touches are not read: SDL also sends each as a mouse event, which so counts once.
    std::optional<Action> action;
    switch (event.type) {
    case SDL_WINDOWEVENT: return on_window(event.window);
    case SDL_KEYDOWN:
    case SDL_KEYUP: action = unless_echo(on_key(event.key), keyboard, event.key.timestamp); break;
    case SDL_MOUSEMOTION: action = on_motion(event.motion); break;
    case SDL_MOUSEBUTTONDOWN: action = on_click(event.button); break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        action = unless_echo(pads_.translate(event), event.cdevice.which, event.common.timestamp);
        break;
    default: break;
    }
    if (action) {
        pointer_in_use_ = action->device == Device::pointer;
    }
    return action;
}

std::optional<Action> Input::on_window(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: window_moved_at_ = event.timestamp; break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        pads_.release_all();
        // Going fullscreen can drop the focus for a moment. SDL then lets go of every key, and
        // takes the next repeat of F11 for a fresh press.
        if (last_release_ && event.timestamp - last_release_->at <= 2) {
            maybe_held_ = last_release_;
        }
        break;
    case SDL_WINDOWEVENT_LEAVE:
        if (pointer_in_use_) {
            return Action{Pointer{Pointer::Kind::move, {-1, -1}}, Device::pointer};
        }
        break;
    default: break;
    }
    return std::nullopt;
}

std::optional<Action> Input::on_key(const SDL_KeyboardEvent& event) {
    const SDL_Scancode key = event.keysym.scancode;
    const bool is_modifier = key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
    if (is_modifier) {
        return std::nullopt;
    }
    if (event.type == SDL_KEYUP) {
        last_release_ = {key, event.timestamp};
        return std::nullopt;
    }
    const std::optional<KeyRelease> held = std::exchange(maybe_held_, std::nullopt);
    const bool still_held = held && held->key == key && event.timestamp - held->at < key_repeat_ms;
    return action_for_key(event.keysym, event.repeat != 0 || still_held);
}

/// On X11, SDL repeats the pointer's old place in the window after the window has moved under it.
Vec2 Input::locate(int x, int y) {
    const Vec2 at{static_cast<float>(x), static_cast<float>(y)};
    if (at != reported_) {
        reported_ = at;
        corner_then_ = window_corner_();
    }
    return at + corner_then_ - window_corner_();
}

std::optional<Action> Input::on_motion(const SDL_MouseMotionEvent& event) {
    const Vec2 at = locate(event.x, event.y);
    if (window_moved_at_ && event.timestamp - *window_moved_at_ < settling_ms) {
        return std::nullopt;
    }
    return Action{Pointer{Pointer::Kind::move, at}, Device::pointer};
}

std::optional<Action> Input::on_click(const SDL_MouseButtonEvent& event) {
    if (event.button != SDL_BUTTON_LEFT) {
        return std::nullopt;
    }
    const Vec2 at = locate(event.x, event.y);
    const bool second = event.clicks % 2 == 0;
    return Action{Pointer{second ? Pointer::Kind::second_press : Pointer::Kind::press, at},
                  Device::pointer};
}

std::optional<Action> Input::unless_echo(const std::optional<Action>& action, SDL_JoystickID source,
                                         Stamp at) {
    if (!action || (last_press_ && last_press_->source != source &&
                    at - last_press_->at <= echo_ms && last_press_->action.what == action->what)) {
        return std::nullopt;
    }
    last_press_ = {*action, source, at};
    return action;
}

} // namespace ttt
