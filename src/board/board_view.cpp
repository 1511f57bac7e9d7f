// Draws the tray, the tiles and the pieces on them.
#include "board/board_view.hpp"

#include "art/prizes.hpp"
#include "board/board_geometry.hpp"
#include "board/board_notes.hpp"
#include "board/pencil.hpp"

namespace ttt {
namespace {

class BoardPainter {
public:
    BoardPainter(Canvas& canvas, const Rect& square, const BoardView& view)
        : canvas_(canvas), palette_(canvas.palette()), geometry_{square}, motion_(view.motion),
          position_(view.position),
          lit_boards_(view.picked_board ? *view.picked_board : position_.playable_boards()),
          line_(position_.final_line()),
          ending_(position_.outcome() ? motion_.ending.progress(canvas.now()) : 0) {}

    /// Each kind in turn, since a piece in the air is over its neighbours.
    void paint() {
        paint_tray();
        for (const CellSet line : all_lines) {
            if (line_.contains(line)) {
                paint_beam(line);
            }
        }
        for (const Cell key : all_cells) {
            paint_tiles(key);
        }
        for (const Cell key : all_cells) {
            paint_pieces(key);
        }
        paint_lead();
    }

private:
    void paint_tray() {
        if (by_pencil_) {
            draw_pencil_grid(canvas_, geometry_.square, palette_.text.faded(0.85F));
        } else if (palette_.style == Style::solid) {
            const Rect tray = geometry_.tray();
            const float corner =
                BoardGeometry::corner(geometry_.key(centre)) + geometry_.square.x - tray.x;
            canvas_.box(tray, corner, palette_.well);
            canvas_.outline(tray, corner, 1.5F, palette_.soft_text.faded(0.22F));
        }
    }

    /// From 0 to 1 as that key of the line lights up, one after another.
    float lighting(Cell key) const {
        const auto order = static_cast<float>(
            line_.contains(Cell::at(key.column(), (key.row() + 1) % 3)) ? key.row() : key.column());
        return line_.contains(key) ? std::clamp(ending_ * 1.8F - 0.4F * order, 0.0F, 1.0F) : 0;
    }

    /// In misère the line is the loser's.
    Colour line_colour() const {
        return position_.outcome() == win_for(position_.turn())
                   ? palette_.bad
                   : paint_of(other(position_.turn()), palette_);
    }

    float brightness(Cell key) const {
        return line_.contains(key) ? 1 : std::lerp(1.0F, line_.empty() ? 0.65F : 0.35F, ending_);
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
        const float progress = motion_.shaking.progress(canvas_.now());
        if (motion_.shaken != place || progress >= 1) {
            return {};
        }
        return {geometry_.square.w * 0.014F * (1 - progress) * std::cos(progress * 5 * pi), 0};
    }

    /// From 0, while a small board is open, to 1.
    float closing(Cell board) const {
        return position_.is_nested() && position_.board_outcome(board)
                   ? motion_.boards[board].progress(canvas_.now())
                   : 0;
    }

    std::optional<Mark> owner_of(Cell board) const {
        return winner_of(position_.board_outcome(board).value_or(Outcome::draw));
    }

    float landing(Move place) const {
        return position_.mark_at(place)
                   ? motion_.places[place.index()].tween.progress(canvas_.now())
                   : 1;
    }

    Rect rect_of(Move place) const {
        const Cell key = place.is_nested() ? place.board() : place.cell();
        return geometry_.place(place).moved(ripple(key) + shake(place));
    }

    void paint_tiles(Cell key) {
        if (!position_.is_nested()) {
            const Move place(key);
            paint_tile(rect_of(place), palette_.tile, position_.mark_at(place), landing(place),
                       lighting(key));
            return;
        }
        const Rect rect = geometry_.key(key).moved(ripple(key));
        const float closed = closing(key);
        if (closed < covering_share) {
            paint_well(rect, lit_boards_.contains(key), 1 - closed / covering_share);
            for (const Cell cell : all_cells) {
                const Move place(key, cell);
                paint_tile(rect_of(place),
                           lit_boards_.contains(key) ? palette_.raised : palette_.tile,
                           position_.mark_at(place), landing(place));
            }
        }
        // A closed board becomes one big tile, in a touch of its owner's colour.
        const std::optional<Mark> owner = owner_of(key);
        const Colour colour =
            owner ? between(palette_.tile, paint_of(*owner, palette_), 0.12F) : palette_.tile;
        if (closed > 0) {
            paint_tile(rect, colour.faded(std::min(closed / covering_share, 1.0F)), owner, closed,
                       lighting(key));
        }
    }

    void paint_well(const Rect& rect, bool is_lit, float opacity) {
        const float corner = BoardGeometry::corner(rect) * 0.6F;
        if (by_pencil_) {
            canvas_.box(rect, corner, palette_.raised.faded(is_lit ? 0.8F : 0));
            draw_pencil_grid(canvas_, rect.inset(rect.w * 0.03F),
                             palette_.soft_text.faded(0.8F * opacity));
        } else if (is_lit && !lit_boards_.several()) {
            canvas_.box(rect, corner,
                        between(palette_.well, colour_of(position_.turn(), palette_), 0.2F));
        }
    }

    /// It gives under a piece that lands, and flashes in that piece's colour.
    void paint_tile(const Rect& rect, Colour colour, std::optional<Mark> mark, float landing,
                    float lighting = 0) {
        const float corner = BoardGeometry::corner(rect);
        if (by_pencil_) {
            return;
        }
        const float weight = mark ? weight_of(landing) : 0;
        const float depth = std::max(rect.h * 0.042F, 2.0F) * (rect.h > 20 ? 1 : 0);
        Colour face = between(colour, line_colour(), 0.2F * lighting);
        face = mark ? between(face, paint_of(*mark, palette_), 0.25F * weight) : face;
        const Rect pressed = rect.moved({0, depth * weight});
        canvas_.slab(pressed, corner, {face.r, face.g, face.b, colour.a}, depth * (1 - weight));
        canvas_.glow(pressed.inset(-rect.w * 0.1F),
                     line_colour().faded(palette_.stages ? 0.5F * lighting : 0));
        canvas_.outline(pressed, corner, geometry_.stroke(), line_colour().faded(lighting));
    }

    void paint_pieces(Cell key) {
        if (!position_.is_nested()) {
            paint_piece(Move(key), brightness(key), lighting(key));
            return;
        }
        const float closed = closing(key);
        for (const Cell cell : closed < covering_share ? all_cells : CellSet{}) {
            paint_piece(Move(key, cell), brightness(key) * (1 - closed / covering_share), 0);
        }
        const Rect rect = geometry_.key(key).moved(ripple(key));
        if (const std::optional<Mark> owner = owner_of(key); owner && closed > 0) {
            draw_sparks(canvas_, rect, paint_of(*owner, palette_),
                        (closed - covering_share) / (1 - covering_share));
            draw_piece(canvas_, rect, {*owner, false, closed, brightness(key), lighting(key)});
        } else if (closed > 0) {
            paint_equals(rect, palette_.soft_text.faded(closed * brightness(key)));
        }
    }

    void paint_piece(Move place, float opacity, float cheer) {
        const BoardMotion::Change& change = motion_.places[place.index()];
        if (const std::optional<Mark> mark = position_.mark_at(place)) {
            if (canvas_.now() >= change.tween.start) {
                draw_piece(canvas_, rect_of(place),
                           {*mark, position_.next_to_vanish(*mark) == place, landing(place),
                            opacity, cheer});
            }
        } else if (change.leaving && !change.tween.is_over(canvas_.now())) {
            const float left = 1 - change.tween.eased(canvas_.now());
            canvas_.image(rect_of(place),
                          image_of(*change.leaving, palette_).scaled(std::lerp(0.7F, 1.0F, left)),
                          paint_of(*change.leaving, palette_).faded(0.8F * left));
        }
    }

    void paint_equals(const Rect& rect, Colour colour) {
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 middle = rect.middle() + Vec2{0, side * rect.w * 0.1F};
            const Vec2 half{rect.w * 0.19F, 0};
            canvas_.line(middle - half, middle + half, rect.w * 0.085F, colour);
        }
    }

    /// It runs beneath the tiles and joins them. On paper it is a highlighter's stroke.
    void paint_beam(CellSet line) {
        const Cell end = line.lowest();
        const Vec2 through = geometry_.key((line - end).lowest()).middle();
        Vec2 half = geometry_.key(end).middle() - through;
        // Left to right, or else downwards.
        half = half.x > 1 || (half.x > -1 && half.y > 0) ? half : half * -1;
        if (ending_ > 0) {
            canvas_.line(through - half, through + half * (2 * std::min(1.5F * ending_, 1.0F) - 1),
                         geometry_.square.w * (by_pencil_ ? 0.25F : 0.06F),
                         by_pencil_ ? between(palette_.raised, line_colour(), 0.1F).faded(0.85F)
                                    : line_colour());
        }
    }

    void paint_lead() {
        const float progress = motion_.leading.progress(canvas_.now());
        if (!motion_.leads_from || progress <= 0 || progress >= 1) {
            return;
        }
        const Rect rect =
            between(geometry_.place(*motion_.leads_from),
                    geometry_.key(motion_.leads_from->cell()).inset(-geometry_.stroke()),
                    motion_.leading.eased(canvas_.now()));
        canvas_.outline(
            rect, BoardGeometry::corner(rect) * 0.7F, 1.5F * geometry_.stroke(),
            colour_of(position_.turn(), palette_).faded(std::min(4 * (1 - progress), 1.0F)));
    }

    /// The share of a small board's closing by which its big tile has covered it.
    static constexpr float covering_share = 0.3F;

    Canvas& canvas_;
    const Palette& palette_;
    BoardGeometry geometry_;
    const BoardMotion& motion_;
    const Position& position_;
    CellSet lit_boards_;
    CellSet line_;
    float ending_;
    bool by_pencil_ = palette_.style == Style::pencil;
};

} // namespace

void draw_board(Canvas& canvas, const Rect& square, const BoardView& view) {
    BoardPainter(canvas, square, view).paint();
    draw_board_notes(canvas, {square}, view);
}

void draw_board_within(Canvas& canvas, const Rect& square, const BoardView& view) {
    draw_board(canvas, square.inset(square.x - BoardGeometry{square}.tray().x), view);
}

void draw_game_board(Canvas& canvas, const Rect& square, const BoardView& view,
                     const BoardSlide& slide) {
    draw_board(canvas, slide.place(square, canvas.now()), view);
    canvas.report_board(square);
}

void draw_thumbnail(Canvas& canvas, const Rect& square, const Position& position) {
    canvas.box(square, BoardGeometry::corner(square), canvas.palette().well);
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

void draw_cell_sign(Canvas& canvas, const Rect& square, Cell lit) {
    const Palette& palette = canvas.palette();
    for (const Cell cell : all_cells) {
        canvas.box(BoardGeometry{square}.key(cell).inset(0.7F), 1.5F,
                   cell == lit ? palette.text : palette.soft_text.faded(0.3F));
    }
}

} // namespace ttt
