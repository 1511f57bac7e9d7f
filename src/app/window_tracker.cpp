// Keeps the window, the settings and the event log in step.
#include "app/window_tracker.hpp"

#include <utility>

namespace ttt {
namespace {

/// A drag is many sizes, and a change of mode comes in steps. Only the last is worth saving.
constexpr Seconds settling_time{0.35};

} // namespace

WindowTracker::WindowTracker(Window& window, EventLog& log, const Settings& opened_with,
                             bool remembers_size)
    : window_(window), log_(log), remembers_size_(remembers_size), viewport_(window.viewport()),
      mode_(window.mode()), mirrored_fullscreen_(opened_with.fullscreen) {
    write_log();
}

bool WindowTracker::refresh() {
    const Viewport old_viewport = std::exchange(viewport_, window_.viewport());
    const WindowMode old_mode = std::exchange(mode_, window_.mode());
    if (viewport_ == old_viewport && mode_ == old_mode) {
        return false;
    }
    if (viewport_ != old_viewport || mode_.fullscreen != old_mode.fullscreen) {
        write_log();
    }
    settles_at_ = real_time() + settling_time;
    return true;
}

void WindowTracker::update(Settings& settings) {
    if (settings.fullscreen != mirrored_fullscreen_) {
        mirror(settings);
        settings.fullscreen = mirrored_fullscreen_ = !mode_.fullscreen;
        window_.switch_to({settings.fullscreen, settings.maximised});
        // If the window manager refuses, no event will say so.
        settles_at_ = real_time() + settling_time;
    } else if (real_time() >= settles_at_) {
        mirror(settings);
    }
}

void WindowTracker::mirror(Settings& settings) {
    if (std::exchange(settles_at_, never) == never) {
        return;
    }
    settings.fullscreen = mirrored_fullscreen_ = mode_.fullscreen;
    // Each mode hides the state beneath it, which is kept for when the window returns to it.
    if (mode_.fullscreen || !window_.is_visible()) {
        return;
    }
    settings.maximised = mode_.maximised;
    if (!mode_.maximised && remembers_size_) {
        settings.window_width = Settings::width_range.clamp(static_cast<int>(viewport_.points.x));
        settings.window_height = Settings::height_range.clamp(static_cast<int>(viewport_.points.y));
    }
}

void WindowTracker::write_log() {
    log_.window(static_cast<int>(viewport_.points.x), static_cast<int>(viewport_.points.y),
                mode_.fullscreen);
}

} // namespace ttt
