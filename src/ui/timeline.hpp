// Game time, and the animations that run on it.
#pragma once

#include <algorithm>
#include <chrono>

namespace ttt {

using Seconds = std::chrono::duration<double>;

inline constexpr Seconds tick_length{1.0 / 120};

/// A stretch of game time. Drawing asks how far along it is, at any moment between two ticks, so
/// nothing has to be stepped or interpolated one by one. A default one is long over.
struct Tween {
    Seconds start{-1};
    Seconds end{-1};

    float progress(Seconds now) const {
        if (now >= end) {
            return 1;
        }
        return now <= start ? 0 : static_cast<float>((now - start) / (end - start));
    }
    /// Quick at first, then settling.
    float eased(Seconds now) const {
        const float left = 1 - progress(now);
        return 1 - left * left * left;
    }
    bool is_over(Seconds now) const { return now >= end; }
};

/// It swells past 1, and settles.
inline float overshoot(float progress) {
    const float left = progress - 1;
    return 1 + left * left * (3.2F * left + 2.2F);
}

/// Game time, which passes only in ticks. It knows when the last tween ends, and so when the loop
/// may sleep.
class Timeline {
public:
    Seconds now() const { return now_; }
    void tick() { now_ += tick_length; }
    bool is_busy() const { return now_ < at_rest_; }
    /// To the end of every tween.
    void skip() { now_ = std::max(now_, at_rest_); }

    void set_reduced_motion(bool reduced) { reduced_motion_ = reduced; }

    /// A movement: over at once with reduced motion.
    Tween animate(Seconds length, Seconds delay = {}) {
        return reduced_motion_ ? Tween{} : wait(length, delay);
    }

    /// Time that must pass, whether or not anything moves.
    Tween wait(Seconds length, Seconds delay = {}) {
        at_rest_ = std::max(at_rest_, now_ + delay + length);
        return {now_ + delay, now_ + delay + length};
    }

private:
    Seconds now_{0};
    Seconds at_rest_{0};
    bool reduced_motion_ = false;
};

} // namespace ttt
