// Thins the effects out where frames come late.
#pragma once

#include "ui/ambience.hpp"

namespace ttt {

class DetailGovernor {
public:
    /// Slower than forty a second.
    static constexpr Seconds late{0.025};

    /// Call with the time between two frames of one animation.
    void note(Seconds interval) {
        // A change of scene makes a few frames late on any machine, so one must keep at it.
        constexpr int too_many_late = 24;
        constexpr int enough_on_time = 1200;
        balance_ = interval > late ? std::min(balance_, 0) - 2 : balance_ + 1;
        if (balance_ <= -2 * too_many_late) {
            shift_to(detail_ == Detail::full ? Detail::less : Detail::least);
        } else if (balance_ >= enough_on_time) {
            shift_to(detail_ == Detail::least ? Detail::less : Detail::full);
        }
    }

    Detail detail() const { return detail_; }

private:
    void shift_to(Detail detail) {
        detail_ = detail;
        balance_ = 0;
    }

    Detail detail_ = Detail::full;
    /// Above zero, the frames on time in a row; below, what the late ones have cost.
    int balance_ = 0;
};

} // namespace ttt
