// Draws the playable boards, the cursor, the digits and the moves' values.
#include "board/board_notes.hpp"

namespace ttt {
namespace {

class NotePainter {
public:
    NotePainter(Canvas& canvas, const BoardGeometry& geometry, const BoardView& view)
        : canvas_(canvas), palette_(canvas.palette()), geometry_(geometry), view_(view),
          position_(view.position), stroke_(geometry.stroke()) {}

    void paint() {
        paint_playable_boards();
        if (view_.plan != nullptr) {
            draw_plan(canvas_, geometry_, *view_.plan);
        }
        if (view_.dangers != nullptr) {
            paint_dangers(*view_.dangers);
        }
        if (view_.cursor) {
            paint_cursor(*view_.cursor);
        }
        if (view_.last_move && !position_.outcome()) {
            paint_last_move(*view_.last_move);
        }
        for (const Move place : position_.places()) {
            paint_words(place);
        }
        if (view_.annotation != nullptr) {
            draw_annotation(canvas_, geometry_, position_, *view_.annotation,
                            view_.values != nullptr);
        }
        paint_board_digits();
    }

private:
    void paint_playable_boards() {
        const CellSet boards =
            view_.picked_board ? *view_.picked_board : position_.playable_boards();
        for (const Cell board : boards) {
            geometry_.ring_board(canvas_, board, boards.several() ? stroke_ / 2 : stroke_,
                                 colour_of(position_.turn(), palette_));
        }
    }

    void paint_dangers(const Dangers& dangers) {
        for (const Move place : dangers.threats) {
            const Rect rect = geometry_.place(place);
            canvas_.outline(rect.inset(stroke_), BoardGeometry::corner(rect) - stroke_, stroke_,
                            palette_.bad);
            if (view_.cursor != place && !place.is_nested()) {
                draw_mark(canvas_, rect.inset(rect.w * 0.25F), other(position_.turn()), 0.45F);
            }
        }
        for (const Move place : dangers.traps) {
            const Rect rect = geometry_.place(place);
            const float size = rect.w * (place.is_nested() ? 0.36F : 0.22F);
            canvas_.image({rect.right() - size * 1.15F, rect.y + size * 0.15F, size, size},
                          {Sprite::warning}, palette_.bad);
        }
    }

    void paint_cursor(Move place) {
        if (view_.can_move && !position_.refusal(place)) {
            paint_ghost(place);
            // Each board that the move opens to the opponent gets their mark on its rim.
            for (const Cell board : position_.after(place).playable_boards()) {
                if (!position_.playable_boards().contains(board)) {
                    geometry_.ring_board(canvas_, board, stroke_ / 2, palette_.soft_text);
                }
                const Rect key = geometry_.key(board);
                if (!is_crowded() || (!has_notes() && !view_.show_digits)) {
                    draw_mark(canvas_, badge({key.middle().x, key.y - 2}), other(position_.turn()));
                }
            }
        }
        geometry_.ring(canvas_, place,
                       view_.can_move ? palette_.text : palette_.soft_text.faded(0.4F));
    }

    /// It makes room for a cell's words; in Ultimate there is none to make, and the words win.
    void paint_ghost(Move place) {
        Rect rect = geometry_.place(place);
        if (is_named(place) || (place.is_nested() && view_.values != nullptr)) {
            return;
        }
        if (view_.values != nullptr) {
            rect = rect.cut_top(rect.h * 0.8F).square();
        }
        draw_mark(canvas_, rect, position_.turn(), 0.38F);
    }

    void paint_last_move(Move place) {
        const bool closed = place.is_nested() && position_.board_outcome(place.board());
        const Rect rect = closed ? geometry_.key(place.board()) : geometry_.place(place);
        const float size = std::max(8.5F, rect.w * 0.066F);
        const float in = rect.w * 0.115F;
        canvas_.box(Rect::around({rect.right() - in, rect.bottom() - in}, size, size), size,
                    palette_.text);
    }

    bool is_named(Move place) const {
        return view_.annotation != nullptr && view_.annotation->covers(place);
    }

    /// Null for a value that is not shown. Of a free choice's dozens, only the best few are.
    const Advice* value_at(Move place) const {
        constexpr std::ptrdiff_t few = 4;
        const Advice* value = view_.values != nullptr ? view_.values->find(place) : nullptr;
        if (value == nullptr || !place.is_nested()) {
            return value;
        }
        const bool matters = view_.values->moves.size() <= Cell::count || view_.cursor == place ||
                             view_.picked_board == place.board() ||
                             value - view_.values->moves.data() < few;
        return matters && !is_named(place) ? value : nullptr;
    }

    bool has_digit(Move place) const {
        if (is_named(place)) {
            return false;
        }
        if (!view_.show_digits || position_.outcome() || position_.mark_at(place)) {
            return false;
        }
        const std::optional<Cell> board =
            view_.picked_board ? view_.picked_board : position_.forced_board();
        return !place.is_nested() ||
               (board == place.board() && !(view_.can_move && view_.cursor == place));
    }

    void paint_words(Move place) {
        const Rect rect = geometry_.place(place);
        const Advice* value = value_at(place);
        const bool has_ghost = (view_.can_move && view_.cursor == place) ||
                               (view_.annotation != nullptr && view_.annotation->move == place);
        const float size = canvas_.type_for_cell(rect.w * (place.is_nested() ? 0.3F : 0.17F));
        const bool has_room_for_both = value == nullptr || rect.h > 2 * size + 2;
        Rect value_area = rect.inset(1);
        if (has_digit(place) && has_room_for_both) {
            const float in = std::max(rect.w * 0.14F, size * 0.7F);
            Rect area = Rect::around({rect.x + in, rect.y + in}, size, size);
            if (place.is_nested()) {
                area =
                    value == nullptr ? rect : value_area.cut_top(std::max(value_area.h / 2, size));
            }
            canvas_.text(area.inset(-size), Message::plain(view_.keypad.digit(place.cell())),
                         {size, palette_.soft_text});
        }
        if (!place.is_nested() && (has_digit(place) || is_named(place))) {
            // Clear of what is in the corner, and still in the middle if the cell is large.
            const float corner = std::max(rect.w * 0.36F, size * 1.25F);
            value_area.cut_top(corner);
            value_area.cut_bottom(rect.h > 8 * size ? corner : 0);
        }
        if (has_ghost && !place.is_nested()) {
            value_area = rect.inset(1).cut_bottom(std::max(rect.h * 0.3F, size * 1.2F));
        }
        if (value != nullptr) {
            paint_value(value_area, *value, size, place.is_nested());
        }
    }

    /// In the longest wording that fits.
    void paint_value(const Rect& area, const Advice& value, float size, bool is_brief) {
        const TextStyle style{size, value_colour(value)};
        for (const bool brief : {is_brief, true}) {
            if (const Message words = verdict_text(value.verdict, brief);
                canvas_.fits(area, words, size)) {
                canvas_.text(area, words, style);
                return;
            }
        }
        constexpr std::array signs{"−", "=", "+"};
        canvas_.text(area.inset(-size),
                     value.verdict.is_proven()
                         ? Message::plain(signs.at(index_of(value.verdict.worth)))
                         : Message::plain(percent_of(value.verdict)),
                     style);
    }

    Colour value_colour(const Advice& value) const {
        const Verdict best = view_.values->best().verdict;
        return value.verdict == best && best.worth != Worth::loss ? palette_.good
                                                                  : palette_.soft_text;
    }

    /// With a free choice, the first digit is a board's.
    void paint_board_digits() {
        if (!view_.show_digits || (is_crowded() && has_notes()) || view_.picked_board ||
            !position_.playable_boards().several()) {
            return;
        }
        for (const Cell board : position_.playable_boards()) {
            const Rect key = geometry_.key(board);
            canvas_.text(badge({key.x, key.y}), Message::plain(view_.keypad.digit(board)),
                         {canvas_.type_for_cell(type::small), palette_.text});
        }
    }

    /// On a small board, a badge would cover a cell's digit or value.
    bool is_crowded() const { return geometry_.square.w < 420; }

    bool has_notes() const { return view_.values != nullptr || view_.annotation != nullptr; }

    Rect badge(Vec2 middle) {
        const Rect rect = Rect::around(middle, 26, 26);
        canvas_.box(rect, 13, palette_.tile);
        canvas_.outline(rect, 13, 1.5F, palette_.soft_text);
        return rect.inset(3);
    }

    Canvas& canvas_;
    const Palette& palette_;
    const BoardGeometry& geometry_;
    const BoardView& view_;
    const Position& position_;
    float stroke_;
};

} // namespace

void draw_board_notes(Canvas& canvas, const BoardGeometry& geometry, const BoardView& view) {
    NotePainter(canvas, geometry, view).paint();
}

} // namespace ttt
