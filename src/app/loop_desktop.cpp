// The desktop's main loop, which sleeps between frames.
#include "app/loop.hpp"

#include <SDL.h>

namespace ttt {

void run_loop(const std::function<std::optional<Seconds>()>& frame) {
    while (const std::optional<Seconds> wait = frame()) {
        const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(*wait);
        SDL_WaitEventTimeout(nullptr, static_cast<int>(milliseconds.count()));
    }
}

} // namespace ttt
