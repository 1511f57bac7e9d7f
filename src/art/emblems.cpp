// Draws each from a few boxes and sprites.
#include "art/emblems.hpp"

namespace ttt {

void draw_tick(Canvas& canvas, const Rect& square) {
    canvas.image(square, {Sprite::disc}, canvas.palette().good);
    canvas.image(square.inset(square.w * 0.1F), {Sprite::tick}, canvas.palette().backdrop.middle);
}

void draw_news_dot(Canvas& canvas, const Rect& button) {
    canvas.image({button.right() - 21, button.y + 7, 14, 14}, {Sprite::disc},
                 canvas.palette().star);
}

void draw_tape(Canvas& canvas, const Rect& card) {
    const Rect tape = Rect::around({card.middle().x, card.y}, card.w * 0.38F, type::button);
    canvas.turned_box(tape, 2, canvas.palette().raised.faded(0.9F), -0.05F);
}

void draw_bubble_tail(Canvas& canvas, const Rect& bubble) {
    canvas.turned_box(Rect::around({bubble.middle().x, bubble.bottom() - 2}, 14, 14), 3,
                      canvas.palette().focus, pi / 4);
}

void draw_bar(Canvas& canvas, const Rect& bar, float share, Colour filled, Colour empty) {
    canvas.box(bar, bar.h / 2, empty);
    if (share > 0) {
        canvas.box({bar.x, bar.y, std::lerp(bar.h, bar.w, share), bar.h}, bar.h / 2, filled);
    }
}

void draw_stars(Canvas& canvas, const Rect& row, int earned, int possible, float last_arrival) {
    const Palette& palette = canvas.palette();
    const auto count = static_cast<std::size_t>(possible);
    const Rect all = row.at_most(row.h * static_cast<float>(possible), row.h);
    for (int star = 0; star < possible; ++star) {
        const Rect square = all.column(static_cast<std::size_t>(star), count).square();
        const float arrival = star == earned - 1 ? last_arrival : 1;
        if (star >= earned || arrival < 1) {
            canvas.image(square, {Sprite::star}, palette.soft_text.faded(0.25F));
        }
        if (star < earned) {
            // It swells past its size, and settles.
            const float size = arrival < 1 ? arrival + 0.8F * std::sin(arrival * pi) : 1;
            canvas.image(square, {.sprite = Sprite::star, .stretch = {size, size}}, palette.star);
        }
    }
}

} // namespace ttt
