// Real time, and the fixed ticks that it is worth.
#pragma once

#include "ui/timeline.hpp"

namespace ttt {

using Moment = std::chrono::time_point<std::chrono::steady_clock, Seconds>;

inline constexpr Moment never = Moment::max();

inline Moment real_time() {
    return std::chrono::steady_clock::now();
}

class FrameClock {
public:
    /// After a stall or a suspend the game goes on from where it was, instead of racing.
    static constexpr Seconds longest_backlog{0.1};

    /// How many ticks are owed for the time that has passed.
    int advance(Seconds elapsed) {
        backlog_ = std::min(backlog_ + elapsed, longest_backlog);
        const int ticks = static_cast<int>(backlog_ / tick_length);
        backlog_ -= ticks * tick_length;
        return ticks;
    }

    /// The time left over, which drawing makes up for.
    Seconds since_tick() const { return backlog_; }

private:
    Seconds backlog_{0};
};

} // namespace ttt
