// Draws each from a few boxes and sprites.
#include "art/emblems.hpp"

namespace ttt {

void draw_tick(Canvas& canvas, const Rect& square) {
    canvas.image(square, {Sprite::disc}, canvas.palette().good);
    canvas.image(square.inset(square.w * 0.1F), {Sprite::tick}, canvas.palette().page);
}

void draw_news_dot(Canvas& canvas, const Rect& button) {
    canvas.image({button.right() - 21, button.y + 7, 14, 14}, {Sprite::disc},
                 canvas.palette().star);
}

void draw_tail(Canvas& canvas, const Rect& bubble, Tail tail) {
    const Rect inner = bubble.inset(2);
    const Vec2 root =
        tail == Tail::below
            ? Vec2{inner.middle().x, inner.bottom()}
            : Vec2{tail == Tail::start ? inner.x + 2 : inner.right() - 2, inner.middle().y};
    canvas.turned_box(Rect::around(root, 16, 16), 3, bubble_colour, pi / 4);
}

void draw_qr_code(Canvas& canvas, const Rect& square, const QrCode& code) {
    const float dot = square.w / static_cast<float>(code.side);
    const auto dots = [dot](int count) { return dot * static_cast<float>(count); };
    canvas.box(square, dots(QrCode::margin) * 0.75F, white);
    for (const auto& [row, column, length] : code.runs) {
        canvas.box({square.x + dots(column), square.y + dots(row), dots(length), dot}, 0,
                   bubble_ink);
    }
}

void draw_bar(Canvas& canvas, const Rect& bar, float share, Colour filled, Colour empty) {
    canvas.box(bar, bar.h / 2, empty);
    if (share > 0) {
        canvas.box({bar.x, bar.y, std::lerp(bar.h, bar.w, share), bar.h}, bar.h / 2, filled);
    }
}

void draw_stars(Canvas& canvas, const Rect& row, int earned, int possible) {
    const Palette& palette = canvas.palette();
    const auto count = static_cast<std::size_t>(possible);
    const Rect all = row.at_most(row.h * static_cast<float>(possible), row.h);
    for (int star = 0; star < possible; ++star) {
        canvas.image(all.column(static_cast<std::size_t>(star), count).square(), {Sprite::star},
                     star < earned ? palette.star : palette.soft_text.faded(0.25F));
    }
}

} // namespace ttt
