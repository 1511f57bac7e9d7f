// The game in a window: wires the scenes to the screen, the devices and the disk.
#pragma once

#include "app/detail_governor.hpp"
#include "app/presenter.hpp"
#include "app/window_tracker.hpp"
#include "audio/audio.hpp"
#include "platform/input/input.hpp"
#include "platform/system/speech.hpp"
#include "shell/director.hpp"
#include "store/store.hpp"

#include <stdexcept>

namespace ttt {

/// No display or no usable OpenGL; the message gives the cause.
struct NoWindow : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct WindowRun {
    Settings settings;
    /// The size came from the command line: it is neither fitted to the screen nor saved.
    bool size_given;
    Launch launch;
    Seed seed;
    Host host{};
    /// Whether speech and the first pictures have threads of their own.
    Worker::Mode threads = Worker::Mode::background;
    /// Hears of every change to every game.
    Table::Listener listener{};
};

class WindowGame {
public:
    /// Opens the window and shows the first frame.
    WindowGame(const WindowRun& run, Store& store, EventLog& log);

    /// Does one frame, without waiting. Returns how long until the next is needed if no event
    /// comes first, or nothing once the player has quit. Calling it sooner does no harm.
    std::optional<Seconds> frame();

private:
    /// What the player has done during one frame, from least to most.
    enum class Activity : std::uint8_t { none, pointed, pressed };

    void run_ticks();
    Activity handle_events();
    void follow_window();
    void apply_changes();
    void give_feedback(Activity activity);
    void make_sounds(const Feedback& feedback, Activity activity);
    void follow_language();
    void draw();
    Moment next_call();

    Store& store_;
    Window window_;
    WindowTracker tracker_;
    Font font_;
    Presenter presenter_;

    Audio audio_;
    Thinker thinker_{Worker::Mode::background};
    std::unique_ptr<Courier> courier_;
    Director director_;
    Input input_{director_.bindings(), [this] { return window_.pointer(); }};
    Speech speech_;
    /// What the atlas and the window's title are in.
    std::optional<Language> language_;
    Message title_;
    std::string room_;

    /// The settings as the store last saw them.
    Settings saved_;
    /// As the system last heard of it.
    std::optional<TextField> field_;
    std::optional<bool> was_at_menu_;
    FrameClock clock_;
    /// When the last frame began, and whether it left anything moving.
    Moment last_frame_;
    bool busy_ = false;
    /// When the last picture was drawn, if the next was wanted at once.
    std::optional<Moment> last_drawn_;
    DetailGovernor governor_;
    Moment last_press_ = last_frame_;
    bool closed_ = false;
};

/// Returns when the player quits.
void play_in_window(const WindowRun& run, Store& store, EventLog& log);

} // namespace ttt
