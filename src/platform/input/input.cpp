// Turns SDL's events into actions.
#include "platform/input/input.hpp"

#include "platform/input/key_map.hpp"
#include "platform/input/text_exchange.hpp"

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
/// SDL lets go of the keys and reports the loss of focus in one go.
constexpr Uint32 same_instant_ms = 2;
/// A click follows the focus that it gave within this. Nobody switches windows and clicks so soon.
constexpr Uint32 focus_click_ms = 100;
/// Longer than anyone thinks about a move.
constexpr Uint32 pad_in_use_ms = 5 * 60 * 1000;

std::optional<Edit> edit_for(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_HOME: return Edit::home;
    case SDL_SCANCODE_END: return Edit::end;
    case SDL_SCANCODE_DELETE: return Edit::erase_next;
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Action> Input::translate(const SDL_Event& event) {
    std::optional<Action> action;
    switch (event.type) {
    case SDL_WINDOWEVENT: return on_window(event.window);
    case SDL_KEYDOWN:
    case SDL_KEYUP: action = unless_echo(on_key(event.key), keyboard, event.key.timestamp); break;
    case SDL_MOUSEMOTION: action = on_motion(event.motion); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: action = on_click(event.button); break;
    case SDL_MOUSEWHEEL:
        return Action{Pointer{Pointer::Kind::wheel, mouse_at_, -event.wheel.preciseY},
                      Device::mouse};
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: action = on_finger(event.tfinger); break;
    case SDL_TEXTEDITING:
        return Action{Text{Text::Kind::composing, event.edit.text}, Device::keyboard};
    case SDL_TEXTEDITING_EXT:
        return Action{Text{Text::Kind::composing, taken_from_sdl(event.editExt.text)},
                      Device::keyboard};
    case report_event: return on_report(static_cast<Report>(event.user.code));
    case assistance_event:
        return Action{*std::unique_ptr<Assistance>(static_cast<Assistance*>(event.user.data1)),
                      Device::keyboard};
    case SDL_TEXTINPUT:
        if (last_key_was_numpads_) {
            return std::nullopt;
        }
        return Action{Text{Text::Kind::typed, event.text.text}, Device::keyboard};
    case SDL_DROPFILE:
        return Action{Text{Text::Kind::dropped_file, taken_from_sdl(event.drop.file)},
                      Device::mouse};
    case SDL_USEREVENT:
        return Action{Text{static_cast<Text::Kind>(event.user.code),
                           taken_from_sdl(static_cast<char*>(event.user.data1))},
                      pointing_device_};
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED: return pads_.translate(bindings_, event);
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        action =
            unless_echo(is_capturing_ ? pads_.capture(event) : pads_.translate(bindings_, event),
                        event.cdevice.which, event.common.timestamp);
        break;
    default: break;
    }
    if (action) {
        action->has_second_pad = action->pad && pads_.has_two();
        pointer_in_use_ = points(action->device);
    }
    return action;
}

bool Input::is_pad_in_use(Stamp now) const {
    return !pointer_in_use_ && last_press_ && last_press_->source != keyboard &&
           now - last_press_->at < pad_in_use_ms;
}

std::optional<Action> Input::on_window(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: window_moved_at_ = event.timestamp; break;
    case SDL_WINDOWEVENT_FOCUS_GAINED: focus_gained_at_ = event.timestamp; break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        focus_was_lost_ = true;
        focus_gained_at_.reset();
        pads_.release_all();
        // Going fullscreen can drop the focus for a moment. SDL then lets go of every key, and
        // takes the next repeat of F11 for a fresh press.
        if (last_release_ && event.timestamp - last_release_->at <= same_instant_ms) {
            maybe_held_ = last_release_;
        }
        break;
    case SDL_WINDOWEVENT_LEAVE:
        if (pointer_in_use_) {
            return Action{Pointer::gone(), pointing_device_};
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
    if (is_capturing_) {
        const Device device =
            chord_of(event.keysym).is_on_numpad() ? Device::numpad : Device::keyboard;
        return event.repeat != 0
                   ? std::nullopt
                   : std::optional(Action{trigger_of(bindings_, event.keysym), device});
    }
    last_key_was_numpads_ = chord_of(event.keysym).is_on_numpad();
    if (is_typing_ && chord_of(event.keysym).types()) {
        return std::nullopt;
    }
    if (const std::optional<Edit> edit = is_typing_ ? edit_for(key) : std::nullopt) {
        return Action{*edit, Device::keyboard};
    }
    const std::optional<KeyRelease> held = std::exchange(maybe_held_, std::nullopt);
    const bool still_held = held && held->key == key && event.timestamp - held->at < key_repeat_ms;
    // Enter and Esc may have been given to letters, which now only type.
    std::optional<Action> action = action_for_key(is_typing_ ? standard_bindings() : bindings_,
                                                  event.keysym, event.repeat != 0 || still_held);
    if (action && action->is(Command::paste)) {
        action->what = Text{Text::Kind::pasted, taken_from_sdl(SDL_GetClipboardText())};
    }
    return action;
}

/// The place that an event gives, unless the window has since moved under the pointer.
Vec2 Input::locate(int x, int y) const {
    const Vec2 given{static_cast<float>(x), static_cast<float>(y)};
    if (!window_moved_at_) {
        return given;
    }
    return find_pointer_().value_or(given);
}

std::optional<Action> Input::on_motion(const SDL_MouseMotionEvent& event) {
    // SDL sends each touch as a mouse too.
    if (event.which == SDL_TOUCH_MOUSEID ||
        (window_moved_at_ && event.timestamp - *window_moved_at_ < settling_ms)) {
        return std::nullopt;
    }
    // A motion of no length is SDL's own, and may repeat the old place.
    if (event.xrel != 0 || event.yrel != 0) {
        window_moved_at_.reset();
    }
    pointing_device_ = Device::mouse;
    mouse_at_ = locate(event.x, event.y);
    return Action{Pointer{.kind = Pointer::Kind::move,
                          .at = mouse_at_,
                          .is_held = (event.state & SDL_BUTTON_LMASK) != 0},
                  Device::mouse};
}

bool Input::only_gives_focus(Stamp click) {
    // Window managers differ on whether the focus or the click comes first.
    return std::exchange(focus_was_lost_, false) &&
           (!focus_gained_at_ || click - *focus_gained_at_ < focus_click_ms);
}

std::optional<Action> Input::on_click(const SDL_MouseButtonEvent& event) {
    if (event.which == SDL_TOUCH_MOUSEID || event.button != SDL_BUTTON_LEFT ||
        event.type != SDL_MOUSEBUTTONDOWN || only_gives_focus(event.timestamp)) {
        return std::nullopt;
    }
    pointing_device_ = Device::mouse;
    return Action{
        Pointer{event.clicks % 2 == 0 ? Pointer::Kind::second_press : Pointer::Kind::press,
                locate(event.x, event.y)},
        Device::mouse};
}

std::optional<Action> Input::on_finger(const SDL_TouchFingerEvent& event) {
    // A touchpad's fingers are not on the window.
    const bool is_on_screen = SDL_GetTouchDeviceType(event.touchId) <= SDL_TOUCH_DEVICE_DIRECT;
    const std::optional<Pointer> pointer =
        is_on_screen ? fingers_.translate(event, window_size_) : std::nullopt;
    if (!pointer) {
        return std::nullopt;
    }
    pointing_device_ = Device::touch;
    return Action{*pointer, Device::touch};
}

std::optional<Action> Input::on_report(Report report) {
    if (report == Report::touch_cancelled) {
        return Action{fingers_.cancel(), Device::touch};
    }
    return Action{report, pointing_device_};
}

std::optional<Action> Input::unless_echo(const std::optional<Action>& action, SDL_JoystickID source,
                                         Stamp at) {
    if (!action) {
        return std::nullopt;
    }
    if (last_press_ && last_press_->source != source && at - last_press_->at <= echo_ms &&
        last_press_->action.what == action->what) {
        if (source != keyboard && last_press_->source != keyboard) {
            pads_.note_twins(source, last_press_->source);
        }
        return std::nullopt;
    }
    last_press_ = {*action, source, at};
    return action;
}

} // namespace ttt
