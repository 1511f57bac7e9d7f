// Draws the coach's rings, ghosts, names and bands.
#include "board/annotation.hpp"

#include "board/board_view.hpp"

namespace ttt {
namespace {

constexpr float ghost_opacity = 0.5F;
constexpr float badge_size = 32;

class AnnotationPainter {
public:
    AnnotationPainter(Canvas& canvas, const BoardGeometry& geometry, const Position& position,
                      const Annotation& annotation, bool leaves_room)
        : canvas_(canvas), geometry_(geometry), position_(position), annotation_(annotation),
          leaves_room_(leaves_room) {}

    void paint() {
        if (annotation_.board) {
            geometry_.ring_board(canvas_, *annotation_.board, geometry_.stroke() / 2, tone_);
        }
        if (const std::optional<Move> move = annotation_.move) {
            Rect rect = geometry_.place(*move);
            if (!move->is_nested()) {
                draw_mark(canvas_, leaves_room_ ? rect.cut_top(rect.h * 0.8F).square() : rect,
                          position_.turn(), ghost_opacity);
            }
            geometry_.ring(canvas_, *move, tone_);
            paint_name(*move, true, colour_of(position_.turn(), palette_));
        }
        for (const Move spot : annotation_.spots) {
            if (spot != annotation_.move) {
                paint_name(spot, leaves_room_ || position_.mark_at(spot), tone_);
            }
        }
    }

private:
    /// In Ultimate the name fills its cell, in the colour of the mark that it stands for.
    void paint_name(Move place, bool is_crowded, Colour colour) {
        const Rect cell = geometry_.place(place);
        const float size = place.is_nested() ? cell.w * 0.84F
                                             : std::min(canvas_.scaled(badge_size), cell.w * 0.3F);
        const float in = size * 0.68F;
        const bool in_corner = is_crowded && !place.is_nested();
        const Rect disc =
            Rect::around(in_corner ? Vec2{cell.x + in, cell.y + in} : cell.middle(), size, size);
        canvas_.box(disc, size / 2, colour);
        canvas_.text(disc.inset(-size), Message::plain(annotation_.names.name_of(place)),
                     {canvas_.type_for_cell(size * 0.62F), palette_.page});
    }

    Canvas& canvas_;
    const BoardGeometry& geometry_;
    const Position& position_;
    const Annotation& annotation_;
    bool leaves_room_;
    const Palette& palette_ = canvas_.palette();
    Colour tone_ = colour_of(annotation_.tone, palette_);
};

} // namespace

Annotation::Annotation(const Position& position, const Voice& voice, Move its_move,
                       const Reason* reason, Tone its_tone)
    : tone(its_tone), move(its_move), spots(reason == nullptr ? MoveList() : reason->spots),
      board(reason == nullptr ? std::nullopt : reason->board),
      names(position, voice, its_move, spots) {}

Annotation Annotation::of(const Position& position, const Voice& voice, const Hint& hint) {
    using enum Hint::Outlook;
    Annotation annotation(position, voice, hint.move, &hint.reason,
                          hint.outlook == not_lost ? Tone::good : Tone::bad);
    if (hint.outlook == lost_at_once || hint.outlook == no_safe_cell) {
        annotation.move.reset();
    }
    return annotation;
}

Colour colour_of(Annotation::Tone tone, const Palette& palette) {
    if (tone == Annotation::Tone::plain) {
        return palette.text;
    }
    return tone == Annotation::Tone::good ? palette.good : palette.bad;
}

void draw_annotation(Canvas& canvas, const BoardGeometry& geometry, const Position& position,
                     const Annotation& annotation, bool leaves_room) {
    AnnotationPainter(canvas, geometry, position, annotation, leaves_room).paint();
}

void draw_plan(Canvas& canvas, const BoardGeometry& geometry, const Plan& plan) {
    const Palette& palette = canvas.palette();
    for (const std::optional<Plan::Aim>& aim : {plan.crossing, std::optional(plan.aim)}) {
        if (aim) {
            const Cell first = aim->boards.lowest();
            const Vec2 from = geometry.key(first).middle();
            const Vec2 through = geometry.key((aim->boards - first).lowest()).middle();
            canvas.line(from, through + (through - from), geometry.square.w * 0.11F,
                        paint_of(aim->side, palette).faded(0.26F));
        }
    }
    geometry.ring_board(canvas, plan.deciding_board, 1.5F * geometry.stroke(), palette.star);
    if (plan.squeeze) {
        const Rect board = geometry.key(plan.squeeze->board);
        const float size = board.w * 0.17F;
        const Rect sign =
            Rect::around({board.right() - size * 0.2F, board.y + size * 0.2F}, size, size);
        canvas.box(sign.inset(-size * 0.2F), size, palette.well);
        canvas.image(sign, {Sprite::warning}, palette.bad);
    }
}

} // namespace ttt
