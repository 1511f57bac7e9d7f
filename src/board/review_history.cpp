// Draws a reviewed game's moves, as a list or as a graph.
#include "board/review_history.hpp"

#include "board/board_view.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

Colour colour_of_move(const History& history, std::size_t index, const Palette& palette,
                      Colour if_sound) {
    if (history.review.mistake(index) == nullptr) {
        return if_sound;
    }
    return is_opponents(history.review, index, history.voice) ? palette.good : palette.bad;
}

/// Says where a cell is without a digit.
void draw_small_grid(Canvas& canvas, const Rect& square, Cell lit) {
    const Palette& palette = canvas.palette();
    for (const Cell cell : all_cells) {
        canvas.box(BoardGeometry{square}.reach(Move(cell)).inset(1), 1.5F,
                   cell == lit ? palette.text : palette.soft_text.faded(0.3F));
    }
}

void draw_entry(Canvas& canvas, const Rect& rect, const History& history, std::size_t index) {
    const Palette& palette = canvas.palette();
    const Game& game = history.review.game();

    const Control control = history.moves.at(index);
    canvas.panel(rect, 14, canvas.focus().hovered() == control ? palette.raised : palette.tile);
    if (index == history.current) {
        canvas.outline(rect.inset(-1), 15, 3,
                       colour_of_move(history, index, palette, palette.focus));
    }
    canvas.target({rect, control});

    const bool roomy = rect.w > 190;
    // The number is centred, and so brings a margin of its own.
    Rect rest = rect;
    rest.cut_left(roomy ? 12 : 2);
    rest.cut_right(roomy ? 12 : space::tight);
    canvas.text(rest.cut_left(roomy ? 28 : 24), tr("{number}.").with("number", index + 1),
                {type::small, palette.soft_text});
    draw_mark(canvas, rest.cut_left(roomy ? 34 : 20).square(), game.mover_of(index));
    if (const std::optional<Keypad> keypad = history.voice.keypad) {
        canvas.text(rest.cut_left(14), Message::plain(keypad->digit(game.moves()[index].cell())),
                    {type::body, palette.text});
    } else {
        draw_small_grid(canvas, rest.cut_left(type::label).square(), game.moves()[index].cell());
    }
    rest.cut_left(space::hair);
    canvas.text(
        rest.at_most(rest.w, 24), review_tag(history.review, index, history.voice),
        {type::small, colour_of_move(history, index, palette, palette.soft_text), Align::right});
}

void draw_score_bar(Canvas& canvas, const Rect& column, const History& history, std::size_t index) {
    const Advice* played = history.review.played(index);
    if (played == nullptr) {
        return;
    }
    const Palette& palette = canvas.palette();
    const bool by_x = history.review.game().mover_of(index) == Mark::x;
    const float lead = (2 * played->verdict.score - 1) * (by_x ? 1.0F : -1.0F);
    const float height = std::max(std::abs(lead) * column.h / 2, 3.0F);
    float top = column.middle().y - height / 2;
    Colour colour = palette.text;
    if (lead != 0) {
        top -= std::copysign(height / 2, lead);
        colour = lead > 0 ? palette.x : palette.o;
    }
    canvas.box(Rect{column.x, top, column.w, height}.inset(column.w * 0.14F, 0), 2,
               colour.faded(played->verdict.is_proven() ? 1 : 0.42F));
    if (history.review.mistake(index) == nullptr) {
        return;
    }
    const Rect marker = Rect::around({column.middle().x, column.bottom() + 7}, 11, 11);
    if (is_opponents(history.review, index, history.voice)) {
        canvas.outline(marker, marker.w / 2, 2, palette.good);
    } else {
        canvas.image(marker, {Sprite::diamond}, palette.bad);
    }
}

} // namespace

void draw_move_list(Canvas& canvas, const Rect& area, const History& history) {
    constexpr float gap = 9;
    const float least_height = canvas.pressable(40);
    const std::size_t length = history.review.game().length();
    const std::size_t all_rows = (length + 1) / 2;
    const auto room =
        static_cast<std::size_t>(std::max((area.h + gap) / (least_height + gap), 1.0F));
    const std::size_t rows = std::min(room, std::max<std::size_t>(all_rows, 5));
    const std::size_t middle_row = history.current / 2;
    const std::size_t first_row =
        std::min(middle_row - std::min(middle_row, rows / 2), all_rows - std::min(all_rows, rows));
    for (std::size_t i = 2 * first_row; i < std::min(length, 2 * (first_row + rows)); ++i) {
        draw_entry(canvas, area.row(i / 2 - first_row, rows, gap).column(i % 2, 2, gap), history,
                   i);
    }
}

void draw_score_graph(Canvas& canvas, Rect area, const History& history, const Message& caption) {
    const Palette& palette = canvas.palette();
    const Review& review = history.review;
    const std::size_t length = review.game().length();
    canvas.panel(area, 20, palette.tile);
    area = area.inset(12, 8);
    canvas.text(area.cut_bottom(26), caption, {type::small, palette.soft_text});
    area.cut_bottom(12);
    area.cut_top(4);
    const Rect sides = area.cut_left(30);
    for (const Mark mark : every<Mark>()) {
        draw_mark(canvas, sides.row(index_of(mark), 2).square().at_most(28, 28), mark);
    }
    canvas.box(area.at_most(area.w, 1.5F), 0, palette.soft_text.faded(0.5F));
    for (std::size_t i = 0; i < length; ++i) {
        const Rect column = area.column(i, length);
        draw_score_bar(canvas, column, history, i);
        if (i == history.current) {
            canvas.outline(column.inset(-1.5F, -3), 3, 1.5F,
                           colour_of_move(history, i, palette, palette.focus));
        }
        canvas.target({column, history.moves.at(i)});
    }
}

} // namespace ttt
