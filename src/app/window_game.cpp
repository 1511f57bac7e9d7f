#include "app/window_game.hpp"

#include "app/frame_clock.hpp"
#include "audio/audio.hpp"
#include "gfx/renderer.hpp"
#include "gfx/sprites.hpp"
#include "platform/input.hpp"
#include "platform/window.hpp"
#include "scenes/scenes.hpp"
#include "shell/director.hpp"
#include "text/catalogue.hpp"
#include "text/names.hpp"
#include "text/notices.hpp"

#include <iostream>
#include <utility>

namespace ttt {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Moment = std::chrono::time_point<Clock, Seconds>;

/// Pads send no wake-up of their own, so they are polled; with none, only their arrival is.
constexpr Seconds pad_poll = 20ms;
constexpr Seconds idle_poll = 400ms;
/// A size is saved once the dragging has stopped.
constexpr Seconds size_settles = 350ms;

Window open_window(const WindowRun& run) {
    const auto size = [](int width, int height) {
        return Vec2{static_cast<float>(width), static_cast<float>(height)};
    };
    return Window({.title = to_text(names::game).c_str(),
                   .size = size(run.settings.window_width, run.settings.window_height),
                   .least_size = size(Settings::width_range.least, Settings::height_range.least),
                   .fit_screen = !run.size_given,
                   .fullscreen = run.settings.fullscreen,
                   .icon = window_icon().get()});
}

/// Wires the scenes to the window, the devices and the disk, and runs the loop.
class WindowGame {
public:
    WindowGame(const WindowRun& run, Store& store, EventLog& log)
        : store_(store), log_(log), window_(open_window(run)), viewport_(log_window()),
          director_(
              {run.settings, run.launch, Random(run.seed), thinker_, store.archive(log), log},
              {first_scene, menu_scene},
              [this](std::string_view text) { return font_.width(text); }, viewport_),
          applied_(run.settings), remembers_size_(!run.size_given) {}

    void run() {
        pump_events();
        draw();
        Pads::start();
        Moment previous = Clock::now();
        while (!quit_ && !director_.wants_to_quit()) {
            const bool was_busy = is_busy();
            sleep(was_busy);
            const Moment now = Clock::now();
            // Time spent idle is not owed to anyone.
            run_ticks(clock_.advance(was_busy ? now - previous : 0s));
            previous = now;
            const bool pressed = pump_events();
            apply_changes();
            stale_ = stale_ || was_busy;
            if (stale_ && (pressed || Clock::now() >= next_frame_)) {
                draw();
            }
        }
        remember_size();
        apply_changes();
    }

private:
    bool is_busy() { return director_.is_busy() || input_.pads().is_repeating(); }

    /// Until an event comes or the next frame is due. Vsync may not block, so it is not relied on.
    void sleep(bool busy) {
        Seconds limit = input_.pads().any() && window_.is_visible() ? pad_poll : idle_poll;
        if (busy || stale_) {
            limit = std::clamp<Seconds>(next_frame_ - Clock::now(), Seconds(0), limit);
        }
        SDL_WaitEventTimeout(
            nullptr, static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(limit).count()));
    }

    void run_ticks(int ticks) {
        for (; ticks > 0; --ticks) {
            if (const std::optional<Action> repeat = input_.pads().tick()) {
                director_.handle(*repeat);
            }
            director_.tick();
        }
    }

    /// Returns whether anything was pressed, which is worth a frame at once.
    bool pump_events() {
        Pads::poll();
        bool pressed = false;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            quit_ = quit_ || event.type == SDL_QUIT;
            if (event.type == SDL_WINDOWEVENT) {
                follow_window();
                stale_ = true;
                must_repaint_ = must_repaint_ || event.window.event == SDL_WINDOWEVENT_EXPOSED;
            }
            if (const std::optional<Action> action = input_.translate(event)) {
                director_.handle(*action);
                pressed = pressed || action->as<Pointer>() == nullptr ||
                          action->as<Pointer>()->is_press();
                stale_ = true;
                if (volume() > 0) {
                    audio_.wake();
                }
            }
        }
        return pressed;
    }

    Viewport log_window() {
        const Viewport viewport = window_.viewport();
        fullscreen_ = window_.is_fullscreen();
        log_.window(static_cast<int>(viewport.points.x), static_cast<int>(viewport.points.y),
                    fullscreen_);
        return viewport;
    }

    void follow_window() {
        if (window_.viewport() != viewport_ || window_.is_fullscreen() != fullscreen_) {
            viewport_ = log_window();
            director_.resize(viewport_);
            resized_at_ = Clock::now();
            stale_ = must_repaint_ = true;
        }
    }

    void remember_size() {
        if (std::exchange(resized_at_, std::nullopt) && remembers_size_ && !fullscreen_ &&
            !window_.is_maximised()) {
            director_.settings().window_width =
                Settings::width_range.clamp(static_cast<int>(viewport_.points.x));
            director_.settings().window_height =
                Settings::height_range.clamp(static_cast<int>(viewport_.points.y));
        }
    }

    float volume() {
        const Settings& settings = director_.settings();
        return settings.mute ? 0 : static_cast<float>(settings.volume_percent) / 100;
    }

    /// Carries out what the scenes have decided.
    void apply_changes() {
        const Settings& settings = director_.settings();
        if (settings.fullscreen != applied_.fullscreen) {
            remember_size();
            window_.set_fullscreen(settings.fullscreen);
            follow_window();
        }
        if (resized_at_ && Clock::now() - *resized_at_ > size_settles) {
            remember_size();
        }
        store_.save_settings(std::exchange(applied_, settings), settings);

        const Feedback feedback = director_.take_feedback();
        for (const Sound sound : feedback.sounds) {
            if (volume() > 0) {
                audio_.play(sound, volume());
            }
        }
        const bool on_pad = is_pad(director_.device());
        input_.pads().rumble(on_pad && settings.rumble ? feedback.rumble : Rumble::none);
        SDL_ShowCursor(on_pad ? SDL_DISABLE : SDL_ENABLE);

        for (const Notice& notice : store_.take_notices()) {
            std::cerr << "tictactoe: " << to_text(notice.with_path()) << '\n';
            director_.tell(notice.with_name());
        }
    }

    void draw() {
        // A shade early, so that where vsync does block, it sets the pace.
        next_frame_ = Clock::now() + window_.refresh_interval() - 1ms;
        stale_ = false;
        if (!window_.is_visible()) {
            must_repaint_ = true;
            return;
        }
        const DrawList& frame = director_.draw(clock_.since_tick());
        if (std::exchange(must_repaint_, false) || frame != on_screen_) {
            renderer_.draw(frame, viewport_.pixels);
            window_.present();
            on_screen_ = frame;
        }
    }

    Store& store_;
    EventLog& log_;
    Window window_;
    bool fullscreen_ = false;
    Viewport viewport_;
    Font font_;
    Renderer renderer_{font_};
    Input input_{[this] { return window_.corner(); }};
    Audio audio_;
    Thinker thinker_{Worker::Mode::background};
    Director director_;

    /// The settings as the window and the file last saw them.
    Settings applied_;
    bool remembers_size_;
    std::optional<Moment> resized_at_;

    FrameClock clock_;
    Moment next_frame_;
    DrawList on_screen_;
    /// The frame may have changed; the window's pixels are lost even if it has not.
    bool stale_ = true;
    bool must_repaint_ = true;
    bool quit_ = false;
};

} // namespace

void play_in_window(const WindowRun& run, Store& store, EventLog& log) {
    // Asking now opens the database while the window is opening.
    const auto warming_up = store.archive(log).newest_unfinished();
    std::optional<WindowGame> game;
    try {
        game.emplace(run, store, log);
    } catch (const std::runtime_error& error) {
        throw NoWindow(error.what());
    }
    game->run();
}

} // namespace ttt
