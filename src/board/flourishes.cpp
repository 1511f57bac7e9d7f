// Draws the coin toss, the clock and the burst of a win.
#include "board/flourishes.hpp"

#include "art/emblems.hpp"
#include "base/random.hpp"
#include "board/board_geometry.hpp"
#include "board/board_view.hpp"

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

    const Mark face = facing > 0 ? lands_on : other(lands_on);
    const Colour colour = colour_of(face, canvas.palette()).faded(opacity);
    const Rect coin = board.inset(board.w * 0.27F).moved({0, -board.w * 0.16F * height});
    canvas.image(coin, {.sprite = Sprite::disc, .stretch = stretch}, colour);
    canvas.image(coin, {.sprite = Sprite::disc, .stretch = stretch * 0.92F},
                 canvas.palette().tile.faded(opacity));
    canvas.image(coin.inset(coin.w * 0.11F),
                 {.sprite = image_of(face, canvas.palette()).sprite, .stretch = stretch}, colour);
}

void draw_clock(Canvas& canvas, const Rect& board, float left, Mark mover) {
    constexpr float low = 0.3F;
    const Palette& palette = canvas.palette();
    draw_bar(canvas, {board.x, board.y - 12, board.w, space::tight}, left,
             left < low ? palette.bad : colour_of(mover, palette), palette.tile);
}

void draw_burst(Canvas& canvas, const Rect& board, Mark winner, CellSet from, float progress) {
    if (progress <= 0 || progress >= 1) {
        return;
    }
    constexpr int pieces = 66;
    const Palette& palette = canvas.palette();
    const std::array colours{colour_of(winner, palette), palette.text, palette.good};
    const float spread = 1 - std::pow(1 - progress, 4.0F);
    const float shrink = 1 - progress * progress * progress;
    // The same seed each frame gives each piece the same flight.
    Random random(Seed{7});
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 start =
            BoardGeometry{board}.key(from.empty() ? centre : random.pick(from)).middle();
        const float heading = 2 * pi * random.fraction();
        const float reach = board.w * (0.12F + 0.36F * random.fraction());
        const Vec2 at = start + Vec2{std::cos(heading), std::sin(heading)} * (reach * spread) +
                        Vec2{0, board.w * 0.14F * progress * progress};
        const float size = shrink * (0.5F + 0.5F * random.fraction());
        const bool is_letter = piece % 3 == 0;
        const float side = board.w * (is_letter ? 0.07F : 0.03F);
        canvas.image(Rect::around(at, side, side),
                     (is_letter ? image_of(winner, palette) : Image{Sprite::diamond}).scaled(size),
                     colours[static_cast<std::size_t>(piece % 3)], heading + 4 * progress);
    }
}

} // namespace ttt
