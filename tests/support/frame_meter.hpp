#pragma once

#include "gfx/renderer.hpp"
#include "platform/window/window.hpp"
#include "support/desktop.hpp"
#include "support/stage.hpp"

namespace ttt::test {

/// A real window and renderer in this process, with counters on the heap and on draw calls.
class FrameMeter {
public:
    FrameMeter(const Desktop& desktop, Vec2 size);

    struct Cost {
        Seconds time;
        long allocations;
        int draw_calls;
    };

    /// One frame from the scene to finished pixels.
    Cost frame(Director& director, Vec2 pixels);
    /// The yardstick: the plainest full-screen gradient.
    Cost gradient();
    /// Every frame, at 60 a second, from the winning move of an Ultimate game until all is still.
    std::vector<Cost> ultimate_win();

    /// The same for a move in the middle of that game, made with the cursor, and the stage's life.
    std::vector<Cost> ultimate_move();

    /// Four bytes to a pixel, from the top row down.
    std::vector<std::uint8_t> pixels_of(const DrawList& frame, Vec2 pixels);
    /// Draws what has changed, and then all of it afresh. Returns the largest difference in a
    /// colour.
    int error_of_change(Director& director);

private:
    Cost measure(const std::function<void()>& draw);

    Vec2 size_;
    Window window_;
    Font font_;
    Renderer renderer_{font_, Worker::Mode::at_once};
};

} // namespace ttt::test
