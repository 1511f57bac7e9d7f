// Follows the window's size and mode, and mirrors them in the log and the settings.
#pragma once

#include "app/frame_clock.hpp"
#include "match/event_log.hpp"
#include "platform/window/window.hpp"
#include "settings/settings.hpp"

namespace ttt {

/// The window owns its state, since the window manager can change it at any time. Changing
/// `Settings::fullscreen` only asks for a switch.
class WindowTracker {
public:
    /// `opened_with` are the settings that the window was made from.
    WindowTracker(Window& window, EventLog& log, const Settings& opened_with, bool remembers_size);

    const Viewport& viewport() const { return viewport_; }

    /// Reads the window again, and returns whether it has changed.
    bool refresh();
    /// Carries out a switch that `settings` ask for, and mirrors a change once it has settled.
    void update(Settings& settings);
    /// Mirrors a change without waiting for it to settle.
    void mirror(Settings& settings);

    /// When `update` next has something to do.
    Moment due_at() const { return settles_at_; }

private:
    void write_log();

    Window& window_;
    EventLog& log_;
    bool remembers_size_;
    Viewport viewport_;
    WindowMode mode_;
    /// What `Settings::fullscreen` holds unless the player has asked for a switch.
    bool mirrored_fullscreen_;
    Moment settles_at_ = never;
};

} // namespace ttt
