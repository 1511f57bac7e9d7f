// Draws the tiles, the marks and the winning line.
#include "board/board_view.hpp"

#include "board/board_geometry.hpp"
#include "board/board_notes.hpp"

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
    /// At the end, all but the line dims.
    float brightness(Cell key) const {
        const float dimmed = line_.empty() ? 0.6F : 0.3F;
        return line_.contains(key) ? 1 : std::lerp(1.0F, dimmed, ending_);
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
            canvas_.box(rect, BoardGeometry::corner(rect) * 0.6F, palette_.well);
            for (const Cell cell : all_cells) {
                paint_place(Move(board, cell), lit ? palette_.raised : palette_.tile,
                            brightness(board));
            }
        }
        if (closed > 0) {
            paint_tile(rect, palette_.tile.faded(closed));
            if (winner) {
                paint_mark(rect, *winner, sprite_of(*winner), closed, brightness(board));
            } else {
                paint_equals(rect, palette_.soft_text.faded(closed * brightness(board)));
            }
        }
    }

    void paint_place(Move place, Colour tile, float opacity) {
        const Cell key = place.is_nested() ? place.board() : place.cell();
        const Rect rect = geometry_.place(place).moved(ripple(key) + shake(place));
        paint_tile(rect, tile);

        const BoardMotion::Change& change = view_.motion.places[place.index()];
        const float progress = change.tween.progress(canvas_.now());
        if (const std::optional<Mark> mark = position_.mark_at(place)) {
            const bool oldest = position_.next_to_vanish(*mark) == place;
            const Sprite dotted = mark == Mark::x ? Sprite::x_dotted : Sprite::o_dotted;
            // The pen is already moving in the first frame after a press.
            const float reveal = canvas_.now() < change.tween.start
                                     ? 0
                                     : std::lerp(0.08F, 1.0F, progress * (2 - progress));
            paint_mark(rect, *mark, oldest ? dotted : sprite_of(*mark), reveal, opacity);
        } else if (change.leaving && progress < 1) {
            const float left = 1 - change.tween.eased(canvas_.now());
            const float size = std::lerp(0.7F, 1.0F, left);
            canvas_.image(rect, {.sprite = sprite_of(*change.leaving), .stretch = {size, size}},
                          colour_of(*change.leaving, palette_).faded(0.8F * left));
        }
    }

    void paint_tile(const Rect& rect, Colour colour) {
        canvas_.image(rect, {Sprite::tile}, colour);
        canvas_.outline(rect, BoardGeometry::corner(rect), 1.5F, palette_.edge.faded(colour.a));
    }

    void paint_mark(const Rect& rect, Mark mark, Sprite sprite, float reveal, float opacity) {
        if (reveal > 0) {
            canvas_.image(rect, {sprite, palette_.glow, reveal},
                          colour_of(mark, palette_).faded(opacity));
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
        if (sweep > 0) {
            // A dark casing lifts the line off a stroke that runs the same way.
            const Vec2 tip = through + half * (2 * sweep - 1);
            canvas_.line(through - half, tip, geometry_.square.w * 0.021F, palette_.backdrop);
            canvas_.line(through - half, tip, geometry_.square.w * 0.015F,
                         line_lost ? palette_.bad : palette_.text);
        }
    }

    Canvas& canvas_;
    const Palette& palette_;
    BoardGeometry geometry_;
    const BoardView& view_;
    const Position& position_;
    CellSet line_;
    float ending_;
};

} // namespace

void draw_board(Canvas& canvas, const Rect& square, const BoardView& view) {
    BoardPainter(canvas, square, view).paint();
    draw_board_notes(canvas, {square}, view);
}

void draw_game_board(Canvas& canvas, const Rect& square, const BoardView& view) {
    draw_board(canvas, square, view);
    canvas.report_board(square);
    for (const Move place : view.position.places()) {
        canvas.target({BoardGeometry{square}.reach(place), {Common::place, place.index()}});
    }
}

Colour colour_of(Mark mark, const Palette& palette) {
    return mark == Mark::x ? palette.x : palette.o;
}

Sprite sprite_of(Mark mark) {
    return mark == Mark::x ? Sprite::x : Sprite::o;
}

void draw_mark(Canvas& canvas, const Rect& square, Mark mark, float opacity) {
    canvas.image(square, {sprite_of(mark)}, colour_of(mark, canvas.palette()).faded(opacity));
}

} // namespace ttt
