// Draws the coin toss, the clock and the emblem of a draw.
#include "board/flourishes.hpp"

#include "art/emblems.hpp"
#include "board/pieces.hpp"

namespace ttt {

void draw_coin(Canvas& canvas, const Rect& board, Mark lands_on, float progress) {
    if (progress >= 1) {
        return;
    }
    constexpr float half_turns = 5;
    constexpr float fading_share = 0.15F;
    const float flight = std::min(progress / coin_spinning_share, 1.0F);
    const float facing = std::cos(half_turns * pi * std::pow(1 - flight, 1.5F));
    const float height = std::sin(flight * pi);
    const float size = 0.8F + 0.2F * height;
    const Vec2 stretch{size, size * std::max(std::abs(facing), 0.06F)};
    const float opacity = std::min((1 - progress) / fading_share, 1.0F);

    const Rect rest = board.inset(board.w * 0.27F);
    const Rect coin = rest.moved({0, -board.w * 0.2F * height});
    canvas.glow(Rect::around(rest.middle() + Vec2{0, rest.h * 0.12F}, rest.w * 1.4F, rest.h * 1.2F),
                black.faded(opacity * (0.6F - 0.3F * height)));
    // Its edge shows most as it turns side-on.
    const float thickness = coin.h * (0.075F - 0.04F * std::abs(facing));
    for (const float down : {1.0F, 0.66F, 0.33F}) {
        canvas.image(coin.moved({0, thickness * down}),
                     {.sprite = Sprite::disc, .stretch = stretch}, rgb(0xa86c14).faded(opacity));
    }
    canvas.image(coin, {.sprite = Sprite::coin, .stretch = stretch}, white.faded(opacity));
    const Mark face = facing > 0 ? lands_on : other(lands_on);
    canvas.image(coin.inset(coin.w * 0.17F),
                 {.sprite = face == Mark::x ? Sprite::x : Sprite::o,
                  .style = Style::solid,
                  .stretch = stretch},
                 rgb(0xc4821c).faded(opacity));
}

void draw_clock(Canvas& canvas, const Rect& board, float left, Mark mover) {
    constexpr float low = 0.3F;
    const Palette& palette = canvas.palette();
    draw_bar(canvas, {board.x, board.y - 9, board.w, space::tight}, left,
             left < low ? palette.bad : colour_of(mover, palette), palette.tile);
}

void draw_stalemate(Canvas& canvas, const Rect& area, float progress) {
    const float side = std::min(area.h, area.w / 3);
    const float apart = side * (0.85F + 0.65F * (1 - overshoot(progress)));
    for (const Mark mark : every<Mark>()) {
        const float way = mark == Mark::x ? -1 : 1;
        draw_piece(canvas, Rect::around(area.middle() + Vec2{way * apart, 0}, side, side), {mark});
        const Vec2 bar = area.middle() + Vec2{0, way * side * 0.1F};
        const Vec2 half{side * 0.16F * progress, 0};
        canvas.line(bar - half, bar + half, side * 0.09F, canvas.palette().text.faded(progress));
    }
}

} // namespace ttt
