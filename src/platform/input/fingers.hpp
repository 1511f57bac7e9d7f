// Tells a tap from a pinch, a resting finger and a touch that the system took away.
#pragma once

#include "ui/action.hpp"

#include <SDL.h>

#include <vector>

namespace ttt {

/// The finger that landed last is the one that aims, and its lifting is a press.
class Fingers {
public:
    /// `window` is its size in points.
    std::optional<Pointer> translate(const SDL_TouchFingerEvent& event, Vec2 window);
    /// Whatever is down now presses nothing.
    Pointer cancel();

private:
    struct Touch {
        SDL_FingerID id;
        Uint32 since;
        Vec2 at;
        /// Where it was when the last finger landed.
        Vec2 start = at;
    };

    Pointer land(const Touch& touch);
    Pointer lift(const Touch& touch);
    /// Returns how fast it is going down the window.
    float extend_trail(const Touch& touch);

    std::vector<Touch> down_;
    std::optional<SDL_FingerID> aiming_;
    /// When the aiming finger landed, if it was not the only one.
    std::optional<Uint32> joined_others_at_;
    std::optional<Touch> last_tap_;
    /// Where the aiming finger has been lately, the oldest first.
    std::vector<Touch> trail_;
};

} // namespace ttt
