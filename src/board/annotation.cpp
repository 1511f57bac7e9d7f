// Draws the coach's rings, ghosts, arrows and names.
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
        const MoveList& line = annotation_.line;
        if (annotation_.board) {
            geometry_.ring_board(canvas_, *annotation_.board, geometry_.stroke() / 2, tone_);
        }
        for (std::size_t i = 0; i < line.size() && !position_.is_nested(); ++i) {
            paint_ghost(line[i], mover_of(i));
        }
        if (!line.empty()) {
            geometry_.ring(canvas_, line[0], tone_);
        }
        for (std::size_t i = 1; i < line.size(); ++i) {
            paint_arrow(geometry_.place(line[i - 1]), geometry_.place(line[i]));
        }
        for (std::size_t i = 0; i < line.size(); ++i) {
            paint_name(line[i], true, colour_of(mover_of(i), palette_));
        }
        for (const Move spot : annotation_.spots) {
            if (!line.contains(spot)) {
                paint_name(spot, leaves_room_ || position_.mark_at(spot), tone_);
            }
        }
    }

private:
    Mark mover_of(std::size_t index) const {
        return index % 2 == 0 ? position_.turn() : other(position_.turn());
    }

    void paint_ghost(Move place, Mark mark) {
        Rect rect = geometry_.place(place);
        if (position_.mark_at(place)) {
            // That mark will have vanished by then.
            canvas_.box(rect, BoardGeometry::corner(rect), palette_.tile);
        }
        draw_mark(canvas_, leaves_room_ ? rect.cut_top(rect.h * 0.8F).square() : rect, mark,
                  ghost_opacity);
    }

    void paint_arrow(const Rect& from, const Rect& to) {
        const Vec2 along = to.middle() - from.middle();
        const Vec2 way = along * (1 / along.length());
        const Vec2 across{-way.y, way.x};
        const float clear = from.w * (position_.is_nested() ? 0.44F : 0.3F);
        const Vec2 tip = to.middle() - way * clear;
        const float head = geometry_.stroke() * 3;
        const Colour colour = palette_.text;
        canvas_.line(from.middle() + way * clear, tip, geometry_.stroke(), colour);
        for (const float side : {-0.6F, 0.6F}) {
            canvas_.line(tip - way * head + across * (head * side), tip, geometry_.stroke(),
                         colour);
        }
    }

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

Annotation::Annotation(const Position& position, const Voice& voice, Move move,
                       const Reason* reason, Tone its_tone)
    : tone(its_tone), spots(reason == nullptr ? MoveList() : reason->spots),
      board(reason == nullptr ? std::nullopt : reason->board), names(position, voice, move, spots) {
    line.push_back(move);
}

Annotation Annotation::of(const Position& position, const Voice& voice, const Hint& hint) {
    using enum Hint::Outlook;
    Annotation annotation(position, voice, hint.move, &hint.reason,
                          hint.outlook == not_lost ? Tone::good : Tone::bad);
    if (hint.outlook == lost_at_once || hint.outlook == no_safe_cell) {
        annotation.line = {};
    }
    return annotation;
}

void Annotation::follow_with(Move move) {
    line.push_back(move);
    names.add(move);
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

} // namespace ttt
