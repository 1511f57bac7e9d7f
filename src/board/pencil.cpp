// Lays the one stroke sprite wherever a line is wanted.
#include "board/pencil.hpp"

namespace ttt {
namespace {

/// That of sprites/stroke.svg.
constexpr float height_per_length = 0.05F;

} // namespace

void draw_pencil_grid(Canvas& canvas, const Rect& square, Colour colour) {
    const Vec2 middle = square.middle();
    const Rect stroke = Rect::around({}, square.w, square.w * height_per_length);
    // Each pair is mirrored, so that no two bend alike.
    for (const float side : {-1.0F, 1.0F}) {
        const Image image{Sprite::stroke, Style::pencil, 1, {side, side}};
        const float away = side * square.w * 0.171F;
        canvas.image(stroke.moved(middle + Vec2{0, away}), image, colour);
        canvas.image(stroke.moved(middle + Vec2{away, 0}), image, colour, pi / 2);
    }
}

} // namespace ttt
