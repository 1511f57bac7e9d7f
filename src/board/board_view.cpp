// Draws the tiles, the marks and the winning line.
#include "board/board_view.hpp"

#include "board/board_geometry.hpp"
#include "board/board_notes.hpp"
#include "board/pencil.hpp"

namespace ttt {
namespace {

/// Draws the pieces: tiles, marks, closed boards and the winning line.
class BoardPainter {
public:
    BoardPainter(Canvas& canvas, const Rect& square, const BoardView& view)
        : canvas_(canvas), palette_(canvas.palette()), geometry_{square}, view_(view),
          position_(view.position), line_(position_.final_line()),
          ending_(position_.outcome() ? view.motion.ending.progress(canvas.now()) : 0) {}

    void paint() {
        if (by_pencil_) {
            draw_pencil_grid(canvas_, geometry_.square, palette_.text.faded(0.85F));
        }
        if (position_.is_nested()) {
            for (const Cell board : all_cells) {
                paint_small_board(board);
            }
        } else {
            for (const Cell cell : all_cells) {
                paint_place(Move(cell), palette_.tile, brightness(cell));
            }
        }
        for (const CellSet line : all_lines) {
            if (line_.contains(line)) {
                paint_line(line);
            }
        }
    }

private:
    /// At the end, all but the line dims: one key after another, so that no frame repaints them
    /// all.
    float brightness(Cell key) const {
        constexpr float keys_at_once = 1.5F;
        const float dimmed = line_.empty() ? 0.6F : 0.3F;
        const float wave =
            ending_ * (Cell::count - 1 + keys_at_once) - static_cast<float>(key.index());
        const float share = line_.contains(key) ? 0 : std::clamp(wave / keys_at_once, 0.0F, 1.0F);
        return view_.opacity * std::lerp(1.0F, dimmed, share);
    }

    /// A draw is a shrug that passes across the board.
    Vec2 ripple(Cell key) const {
        const float wave = ending_ * 1.8F - 0.2F * static_cast<float>(key.column() + key.row());
        if (!line_.empty() || wave <= 0 || wave >= 1) {
            return {};
        }
        return {0, -geometry_.square.w * 0.022F * std::sin(wave * pi) * std::sin(wave * pi)};
    }

    Vec2 shake(Move place) const {
        const float progress = view_.motion.shaking.progress(canvas_.now());
        if (view_.motion.shaken != place || progress >= 1) {
            return {};
        }
        return {geometry_.square.w * 0.014F * (1 - progress) * std::cos(progress * 5 * pi), 0};
    }

    void paint_small_board(Cell board) {
        const Rect rect = geometry_.key(board).moved(ripple(board));
        const std::optional<Outcome> outcome = position_.board_outcome(board);
        const float closed = outcome ? view_.motion.boards[board].eased(canvas_.now()) : 0;
        const std::optional<Mark> winner = winner_of(outcome.value_or(Outcome::draw));
        const bool lit = view_.picked_board ? view_.picked_board == board
                                            : position_.playable_boards().contains(board);
        // A closed board becomes one big tile, which is also a ninth of the drawing.
        if (closed < 1) {
            // With a pencil no tile comes to cover it, so it is rubbed out.
            const float left = by_pencil_ ? 1 - closed : 1;
            paint_well(rect, lit, left);
            for (const Cell cell : all_cells) {
                paint_place(Move(board, cell), lit ? palette_.raised : palette_.tile,
                            brightness(board) * left);
            }
        }
        if (closed > 0) {
            paint_tile(rect, palette_.tile.faded(closed));
            if (winner) {
                paint_mark(rect, *winner, false, closed, brightness(board));
            } else {
                paint_equals(rect, palette_.soft_text.faded(closed * brightness(board)));
            }
        }
    }

    void paint_well(const Rect& rect, bool lit, float opacity) {
        const float corner = BoardGeometry::corner(rect) * 0.6F;
        if (!by_pencil_) {
            canvas_.box(rect, corner, palette_.well);
            return;
        }
        canvas_.box(rect, corner, palette_.raised.faded(lit ? 0.8F : 0));
        draw_pencil_grid(canvas_, rect.inset(rect.w * 0.03F),
                         palette_.soft_text.faded(0.8F * opacity));
    }

    void paint_place(Move place, Colour tile, float opacity) {
        const Cell key = place.is_nested() ? place.board() : place.cell();
        const Rect rect = geometry_.place(place).moved(ripple(key) + shake(place));
        paint_tile(rect, tile);

        const BoardMotion::Change& change = view_.motion.places[place.index()];
        const float progress = change.tween.progress(canvas_.now());
        if (const std::optional<Mark> mark = position_.mark_at(place)) {
            const bool oldest = position_.next_to_vanish(*mark) == place;

            // The pen is already moving in the first frame after a press.
            const float reveal = canvas_.now() < change.tween.start
                                     ? 0
                                     : std::lerp(0.08F, 1.0F, progress * (2 - progress));
            paint_mark(rect, *mark, oldest, reveal, opacity);
        } else if (change.leaving && progress < 1) {
            const float left = 1 - change.tween.eased(canvas_.now());
            canvas_.image(rect,
                          image_of(*change.leaving, palette_).scaled(std::lerp(0.7F, 1.0F, left)),
                          colour_of(*change.leaving, palette_).faded(0.8F * left));
        }
    }

    void paint_tile(const Rect& rect, Colour colour) {
        if (by_pencil_) {
            return;
        }
        canvas_.image(rect, {Sprite::tile}, colour);
        canvas_.outline(rect, BoardGeometry::corner(rect), 1.5F, palette_.edge.faded(colour.a));
    }

    void paint_mark(const Rect& rect, Mark mark, bool is_dotted, float reveal, float opacity) {
        Image image = image_of(mark, palette_, true);
        image.reveal = reveal;
        if (is_dotted) {
            image.sprite = mark == Mark::x ? Sprite::x_dotted : Sprite::o_dotted;
        }
        if (reveal > 0) {
            canvas_.image(rect, image, colour_of(mark, palette_).faded(opacity));
        }
    }

    void paint_equals(const Rect& rect, Colour colour) {
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 middle = rect.middle() + Vec2{0, side * rect.w * 0.1F};
            const Vec2 half{rect.w * 0.19F, 0};
            canvas_.line(middle - half, middle + half, rect.w * 0.085F, colour);
        }
    }

    void paint_line(CellSet line) {
        const Cell end = line.lowest();
        const Cell middle = (line - end).lowest();
        const Vec2 through = geometry_.key(middle).middle();
        Vec2 half = (geometry_.key(end).middle() - through) * 1.34F;
        // Left to right, or else downwards.
        half = half.x > 1 || (half.x > -1 && half.y > 0) ? half : half * -1;
        const float sweep = view_.motion.ending.eased(canvas_.now());
        const bool line_lost = position_.outcome() == win_for(position_.turn());
        const Colour colour = (line_lost ? palette_.bad : palette_.text).faded(view_.opacity);
        if (sweep > 0 && by_pencil_) {
            draw_pencil_stroke(canvas_, through - half, through + half, colour, sweep);
        } else if (sweep > 0) {
            // A dark casing lifts the line off a stroke that runs the same way.
            const Vec2 tip = through + half * (2 * sweep - 1);
            canvas_.line(through - half, tip, geometry_.square.w * 0.021F,
                         palette_.backdrop.middle.faded(view_.opacity));
            canvas_.line(through - half, tip, geometry_.square.w * 0.015F, colour);
        }
    }

    Canvas& canvas_;
    const Palette& palette_;
    BoardGeometry geometry_;
    const BoardView& view_;
    const Position& position_;
    CellSet line_;
    float ending_;
    bool by_pencil_ = palette_.style == Style::pencil;
};

} // namespace

void draw_board(Canvas& canvas, const Rect& square, const BoardView& view) {
    BoardPainter(canvas, square, view).paint();
    draw_board_notes(canvas, {square}, view);
}

void draw_game_board(Canvas& canvas, const Rect& square, const BoardView& view) {
    draw_board(canvas, square, view);
    canvas.report_board(square);
}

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

Colour colour_of(Mark mark, const Palette& palette) {
    return mark == Mark::x ? palette.x : palette.o;
}

Image image_of(Mark mark, const Palette& palette, bool is_lit) {
    if (palette.style == Style::pencil) {
        return {mark == Mark::x ? Sprite::x_pencil : Sprite::o_pencil, Style::pencil};
    }
    return {mark == Mark::x ? Sprite::x : Sprite::o, is_lit ? palette.style : Style::flat};
}

void draw_mark(Canvas& canvas, const Rect& square, Mark mark, float opacity) {
    canvas.image(square, image_of(mark, canvas.palette()),
                 colour_of(mark, canvas.palette()).faded(opacity));
}

void draw_mark_badge(Canvas& canvas, const Rect& face, Mark mark) {
    const Rect square = face.square();
    const float size = std::max(square.w * 0.27F, type::note);
    const Rect badge{square.right() - size, square.bottom() - size, size, size};
    canvas.image(badge, {Sprite::disc}, canvas.palette().backdrop.middle);
    draw_mark(canvas, badge, mark);
}

void draw_cell_sign(Canvas& canvas, const Rect& square, Cell lit) {
    const Palette& palette = canvas.palette();
    for (const Cell cell : all_cells) {
        canvas.box(BoardGeometry{square}.key(cell).inset(0.7F), 1.5F,
                   cell == lit ? palette.text : palette.soft_text.faded(0.3F));
    }
}

} // namespace ttt
