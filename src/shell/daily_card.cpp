// Draws the card tall, or wide where the window is upright.
#include "shell/daily_card.hpp"

#include "board/board_view.hpp"
#include "learn/puzzle_courses.hpp"
#include "text/names.hpp"
#include "ui/metrics.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

// TRANSLATORS: One letter for each day of the week.
constexpr std::array weekdays{
    tr_as("Monday", "M"), tr_as("Tuesday", "T"),  tr_as("Wednesday", "W"), tr_as("Thursday", "T"),
    tr_as("Friday", "F"), tr_as("Saturday", "S"), tr_as("Sunday", "S")};

} // namespace

DailyCard::DailyCard(const Profile& profile, Day today)
    : course_(daily_course(profile, today)), streak_(streak_of(profile, today)),
      weekday_(std::chrono::weekday(today).iso_encoding() - 1) {
    const Day monday = today - std::chrono::days(weekday_);
    for (std::size_t day = 0; day < week_length; ++day) {
        is_solved_.at(day) = has_solved_daily(profile, monday + std::chrono::days(day));
    }
}

void DailyCard::draw(Canvas& canvas, const Rect& card, Control control) const {
    static const BoardMotion at_rest;
    const Palette& palette = canvas.palette();
    const Exercise& puzzle = course_.exercises.front();
    const Position& position = puzzle.start.position();
    draw_board_card(canvas, card, control, course_.caption);

    Rect rest = card.inset(space::near, 2 * space::tight);
    Rect board;
    if (canvas.is_upright()) {
        board = rest.cut_left(std::min(rest.h, rest.w * 0.46F)).square();
        rest.cut_left(space::near);
    }
    const float picture = canvas.is_upright() ? 0 : rest.w;
    StackRow rows[]{{space::far},   {type::label, space::tight}, {0, space::tight},
                    {height::line}, {space::far, space::hair},   {type::label}};
    rows[2].height = std::clamp(rest.h - height_of(rows), 0.0F, picture);
    const auto [heading, rules, middle, task, week, streak] = stack(rest, rows);
    canvas.text(heading, course_.caption, {type::button + 2, palette.text});
    canvas.text(rules, names::rule_sets[position.rules()], {type::small, palette.soft_text});
    draw_board(canvas, canvas.is_upright() ? board : middle.square().inset(space::hair),
               {position, at_rest});
    canvas.text(task, puzzle.title, {type::body, colour_of(position.turn(), palette)});
    draw_week(canvas, week);
    canvas.text(
        streak,
        streak_ == 0
            ? tr("Solve it to start a streak")
            : tr_plural("{count} day in a row", "{count} days in a row").with("count", streak_),
        {type::small, palette.soft_text});
}

void DailyCard::draw_week(Canvas& canvas, const Rect& row) const {
    const Palette& palette = canvas.palette();
    const Rect all = row.at_most(week_length * (row.h + space::tight), row.h);
    for (std::size_t day = 0; day < week_length; ++day) {
        const Rect disc = all.column(day, week_length, space::hair).square().inset(1);
        if (is_solved_[day]) {
            draw_tick(canvas, disc);
            continue;
        }
        canvas.box(disc, disc.w / 2, palette.well);
        if (day == weekday_) {
            canvas.outline(disc, disc.w / 2, 2.5F, palette.text);
        }
        canvas.text(
            disc, weekdays[day],
            {canvas.exactly(type::small), day == weekday_ ? palette.text : palette.soft_text});
    }
}

} // namespace ttt
