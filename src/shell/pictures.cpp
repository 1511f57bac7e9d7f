// Wraps each picture in a node.
#include "shell/pictures.hpp"

#include "art/emblems.hpp"
#include "board/board_cursor.hpp"
#include "match/records.hpp"
#include "text/board_words.hpp"

namespace ttt {

View board_picture(const Position& position, std::optional<Move> last_move) {
    return drawing([&position, last_move](Canvas& canvas, const Rect& square) {
        draw_board_within(canvas, square, {.position = position, .last_move = last_move});
    });
}

/// Each cell has an even share of the square, so that no gap between tiles is dead to a click.
View board_grid(const Position& position, Keypad keypad, std::optional<Move> cursor, Painter paint,
                const std::optional<Annotation>& lettering) {
    const int side = position.is_nested() ? 9 : 3;
    const View rows = column().gap(0).id("board").role(ViewRole::grid).name(tr("Board"));
    for (int y = 0; y < side; ++y) {
        const View cells = row().gap(0).grow().role(ViewRole::row);
        for (int x = 0; x < side; ++x) {
            const Cell cell = Cell::at(x % 3, y % 3);
            const Move place =
                position.is_nested() ? Move(Cell::at(x / 3, y / 3), cell) : Move(cell);
            const View node = blank().grow().id(cell_id.at(place.index())).role(ViewRole::cell);
            Passage name = cell_in_words(position, place, keypad);
            if (lettering && lettering->covers(place)) {
                name.add(Message::plain('(' + lettering->names.name_of(place) + ')'));
            }
            cells.add(node.name(name).current(cursor == place));
        }
        rows.add(cells);
    }
    return rows.paint(std::move(paint));
}

View thumbnail(const Position& position) {
    return drawing([&position](Canvas& canvas, const Rect& square) {
               draw_thumbnail(canvas, square, position);
           })
        .size(height::small_button + 2);
}

View mark_picture(Mark mark) {
    return drawing(
        [mark](Canvas& canvas, const Rect& rect) { draw_mark(canvas, rect.square(), mark); });
}

View figure_picture(const Face& face, Mark mark) {
    return drawing(
        [face, mark](Canvas& canvas, const Rect& area) { draw_figure(canvas, area, face, mark); });
}

View face_picture(const Face& face) {
    return drawing(
        [face](Canvas& canvas, const Rect& rect) { draw_face(canvas, rect.square(), face); });
}

View tick_picture(float size) {
    return drawing(draw_tick).size(size);
}

View star_row(int earned, float size) {
    return drawing([earned](Canvas& canvas, const Rect& row) {
               draw_stars(canvas, row, earned, most_stars);
           })
        .size(size * most_stars, size)
        .role(ViewRole::image)
        .name(tr("Stars: {number}.").with("number", earned));
}

} // namespace ttt
