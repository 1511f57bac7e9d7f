// The browser's main loop: frames come from its refresh, and a timer ends each wait.
#include "app/loop.hpp"

#include <SDL.h>
#include <emscripten/bind.h>
#include <emscripten/eventloop.h>
#include <emscripten/html5.h>

#include <utility>

namespace ttt {
namespace {

class Loop {
public:
    explicit Loop(std::function<std::optional<Seconds>()> frame) : frame_(std::move(frame)) {
        SDL_AddEventWatch(on_event, this);
        await_refresh();
    }

    void run_frame() {
        emscripten_clear_timeout(timer_);
        const std::optional<Seconds> wait = frame_();
        if (wait > Seconds::zero()) {
            const std::chrono::duration<double, std::milli> delay = *wait;
            timer_ = emscripten_set_timeout(on_timer, delay.count(), this);
        } else if (wait) {
            await_refresh();
        }
    }

private:
    static int on_event(void* loop, SDL_Event* event) {
        // SDL adds a sentinel whenever it is polled, which would keep the frames coming.
        if (event->type != SDL_POLLSENTINEL) {
            static_cast<Loop*>(loop)->await_refresh();
        }
        return 0;
    }

    static bool on_refresh(double /*time*/, void* loop) {
        static_cast<Loop*>(loop)->awaits_refresh_ = false;
        static_cast<Loop*>(loop)->run_frame();
        return false;
    }

    static void on_timer(void* loop) {
        EmscriptenVisibilityChangeEvent page{};
        emscripten_get_visibility_status(&page);
        // The event that shows the page starts the frames again.
        if (!page.hidden) {
            static_cast<Loop*>(loop)->run_frame();
        }
    }

    /// A hidden page has no refresh.
    void await_refresh() {
        if (!std::exchange(awaits_refresh_, true)) {
            emscripten_request_animation_frame(on_refresh, this);
        }
    }

    std::function<std::optional<Seconds>()> frame_;
    bool awaits_refresh_ = false;
    int timer_ = 0;
};

std::optional<Loop> the_loop;

/// For the page to call inside a gesture's handler, which is the only place where Safari opens a
/// file picker, the clipboard or the keyboard.
void run_frame_now() {
    the_loop->run_frame();
}

} // namespace

void run_loop(const std::function<std::optional<Seconds>()>& frame) {
    the_loop.emplace(frame);
}

EMSCRIPTEN_BINDINGS(loop) {
    emscripten::function("runFrame", run_frame_now);
}

} // namespace ttt
