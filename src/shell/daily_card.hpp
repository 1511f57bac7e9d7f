// Today's puzzle as a button: its board, its task, and this week's days.
#pragma once

#include "learn/exercise.hpp"
#include "ui/canvas.hpp"

namespace ttt {

class DailyCard {
public:
    DailyCard(const Profile& profile, Day today);

    void draw(Canvas& canvas, const Rect& card, Control control) const;

private:
    static constexpr std::size_t week_length = 7;

    void draw_week(Canvas& canvas, const Rect& row) const;

    Course course_;
    int streak_;
    /// From Monday.
    std::size_t weekday_;
    std::array<bool, week_length> is_solved_{};
};

} // namespace ttt
