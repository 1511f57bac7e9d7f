// Puts those parts together.
#include "shell/page.hpp"

#include "board/board_cursor.hpp"
#include "match/records.hpp"
#include "text/board_words.hpp"
#include "ui/emblems.hpp"

namespace ttt {
namespace {

View framed(Ui& ui, View body, View prompts) {
    const bool is_cramped = ui.is_low() || ui.is_upright();
    return ui.column({body.grow(), prompts})
        .gap(is_cramped ? space::hair : space::near)
        .padding(is_cramped ? space::near : space::far, is_cramped ? 10 : space::near);
}

} // namespace

View page(Ui& ui, View body, View prompts) {
    return framed(ui, ui.scroll("page", body), prompts);
}

View tabbed_page(Ui& ui, const Message& title, View tabs, View body, View prompts) {
    const View content = ui.column({
        ui.is_low() ? unseen(ui, ViewRole::heading, title) : ui.heading(title),
        tabs.turns_pages().widest(ui.scaled(width::list)),
        ui.scroll({"page", tabs.node().choice.selected}, body).grow(),
    });
    // Beyond this, its parts would drift apart.
    content.widest(ui.scaled(width::page)).tallest(ui.is_upright() ? 1100 : ui.scaled(650));
    return framed(ui, ui.row({content.grow()}), prompts);
}

View page_with_board(Ui& ui, View heading, View buttons, View board, View prompts) {
    const float column = ui.scaled(width::column);
    board.square(150, 460).optional();
    if (ui.is_upright()) {
        return page(ui, ui.column({heading, board, buttons}).gap(space::near).widest(column),
                    prompts);
    }
    const View words = ui.column({heading.align(Align::start), buttons})
                           .width(0, std::min(column, ui.scaled(ui.size().x / 2)));
    return page(ui, ui.row({words, board}).gap(ui.size().x / 18), prompts);
}

View unseen(Ui& ui, ViewRole role, Wording words) {
    return ui.space().role(role).name(words).optional();
}

View board_picture(Ui& ui, const Position& position, std::optional<Move> last_move) {
    return ui.picture([&position, last_move](Canvas& canvas, const Rect& square) {
        static const BoardMotion at_rest;
        draw_board(canvas, square, {position, at_rest, last_move});
    });
}

/// Each cell has an even share of the square, so that no gap between tiles is dead to a click.
View board_grid(Ui& ui, const Position& position, Keypad keypad, std::optional<Move> cursor,
                Painter paint) {
    const int side = position.is_nested() ? 9 : 3;
    const View grid = ui.column().gap(0).id("board").role(ViewRole::grid).name(tr("Board"));
    for (int y = 0; y < side; ++y) {
        const View row = ui.row().gap(0).grow().role(ViewRole::row);
        for (int x = 0; x < side; ++x) {
            const Cell cell = Cell::at(x % 3, y % 3);
            const Move place =
                position.is_nested() ? Move(Cell::at(x / 3, y / 3), cell) : Move(cell);
            row.add(ui.space()
                        .grow()
                        .id(cell_id.at(place.index()))
                        .role(ViewRole::cell)
                        .name(cell_in_words(position, place, keypad))
                        .current(cursor == place));
        }
        grid.add(row);
    }
    return grid.paint(std::move(paint));
}

View thumbnail(Ui& ui, const Position& position) {
    return ui
        .picture([&position](Canvas& canvas, const Rect& square) {
            draw_thumbnail(canvas, square, position);
        })
        .size(height::small_button + 2, height::small_button + 2);
}

View mark_picture(Ui& ui, Mark mark, bool is_lit) {
    return ui.picture([mark, is_lit](Canvas& canvas, const Rect& rect) {
        canvas.image(rect.square(), image_of(mark, canvas.palette(), is_lit),
                     colour_of(mark, canvas.palette()));
    });
}

View face_picture(Ui& ui, const Face& face) {
    return ui.picture(
        [face](Canvas& canvas, const Rect& rect) { draw_face(canvas, rect.square(), face); });
}

View star_row(Ui& ui, int earned, float size, float last_arrival) {
    return ui
        .picture([earned, last_arrival](Canvas& canvas, const Rect& row) {
            draw_stars(canvas, row, earned, most_stars, last_arrival);
        })
        .size(size * most_stars, size)
        .role(ViewRole::image)
        .name(tr("Stars: {number}.").with("number", earned));
}

} // namespace ttt
