// Messages that show beside whatever scene there is. They run on real time, so the loop can sleep.
#pragma once

#include "base/message.hpp"
#include "ui/timeline.hpp"

namespace ttt {

struct Toast {
    static constexpr Seconds reading_time{7};
    static constexpr Seconds flash_time{1.2};

    /// Returns whether it has just gone.
    bool pass_time(Seconds elapsed) {
        const bool goes = !words.empty() && (time_left -= elapsed) <= Seconds(0);
        if (goes) {
            *this = {};
        }
        return goes;
    }

    Passage words{};
    Seconds time_left = Seconds::max();
};

struct Toasts {
    /// It covers nothing: the scene leaves the window's foot to it.
    Toast message;
    /// Shown there whenever no message is.
    Sentence standing;
    /// A word or two in a corner, which answers a key at once.
    Toast flash;
};

} // namespace ttt
