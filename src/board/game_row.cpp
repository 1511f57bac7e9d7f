// The thumbnail and the two lines of a listed game.
#include "board/game_row.hpp"

#include "board/board_geometry.hpp"
#include "board/board_view.hpp"
#include "text/names.hpp"
#include "text/record_words.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr float wide_row = 460;
constexpr float rule_set_width = 130;

} // namespace

/// In Ultimate a won board is one mark, and the marks of the others are specks.
void draw_thumbnail(Canvas& canvas, const Rect& square, const Position& position) {
    canvas.box(square, BoardGeometry::corner(square), canvas.palette().backdrop.middle);
    for (const Cell cell : all_cells) {
        const std::optional<Mark> mark =
            position.is_nested() ? winner_of(position.board_outcome(cell).value_or(Outcome::draw))
                                 : position.mark_at(Move(cell));
        const Rect key = BoardGeometry{square.inset(2)}.key(cell);
        if (mark) {
            draw_mark(canvas, key, *mark);
        } else {
            canvas.box(key.inset(0.5F), 2, canvas.palette().tile);
        }
    }
    for (const Move place : position.is_nested() ? position.places() : MoveList{}) {
        const std::optional<Mark> mark = position.mark_at(place);
        if (mark && !position.board_outcome(place.board())) {
            canvas.box(BoardGeometry{square.inset(2)}.place(place), 2,
                       colour_of(*mark, canvas.palette()));
        }
    }
}

void draw_game_row(Canvas& canvas, Rect row, const GameRecord& record, Control control) {
    const Colour ink = draw_key(canvas, row, control);
    const Colour soft = canvas.focus().control() == control ? ink : canvas.palette().soft_text;
    const bool is_wide = row.w > wide_row;
    row.cut_left(space::hair);
    draw_thumbnail(canvas, row.cut_left(std::min(row.h, row.w / 6)).square().inset(space::hair),
                   record.game.position());
    row.cut_left(space::tight);
    row.cut_right(is_wide ? space::near : space::hair);
    if (is_wide) {
        canvas.text(row.cut_right(rule_set_width), names::rule_sets[record.setup().rules],
                    {type::small, soft, Align::right});
    }
    const auto [summary, date] = stack(row.inset(0, 2), {{type::note, space::hair}, {type::small}});
    canvas.text(summary, summary_text(record),
                {.size = type::note,
                 .colour = ink,
                 .align = Align::left,
                 .may_cut = !record.setup().level()});
    canvas.text(date, moment_text(record.started_at), {type::small, soft, Align::left});
}

} // namespace ttt
