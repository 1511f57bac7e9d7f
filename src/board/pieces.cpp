// Draws a piece and its shadow.
#include "board/pieces.hpp"

namespace ttt {
namespace {

/// The share of a landing that is spent in the air.
constexpr float falling_share = 0.3F;

} // namespace

float weight_of(float landing) {
    const float since = std::max(landing - falling_share, 0.0F) / (1 - falling_share);
    return landing >= 1 ? 0 : 2.4F * std::sin(since * pi) * (1 - since) * (1 - since);
}

void draw_piece(Canvas& canvas, const Rect& tile, const Piece& piece) {
    const Palette& palette = canvas.palette();
    Image image = image_of(piece.mark, palette);
    const Colour colour = paint_of(piece.mark, palette).faded(piece.opacity);
    if (piece.is_dotted) {
        image.sprite = piece.mark == Mark::x ? Sprite::x_dotted : Sprite::o_dotted;
    }
    if (palette.style == Style::pencil) {
        // The pen is already moving in the first frame after a press.
        image.reveal = std::lerp(0.08F, 1.0F, piece.landing * (2 - piece.landing));
        canvas.image(tile, image, colour);
        return;
    }
    const float fallen = std::min(piece.landing / falling_share, 1.0F);
    const float height = 1 - fallen * fallen + 1.6F * piece.cheer * (1 - piece.cheer);
    const float squash = 0.11F * weight_of(piece.landing);
    const float opacity = std::min(0.5F + fallen, 1.0F);
    if (palette.style == Style::solid) {
        canvas.image(
            tile.moved({0, tile.h * 0.085F}),
            Image{image.sprite, Style::blurred}.scaled(1 + 0.15F * height),
            black.faded((palette.is_light() ? 0.25F : 0.5F) * piece.opacity * (1 - 0.6F * height)));
    }
    image.stretch = Vec2{1 + squash, 1 - squash} * (1 + 0.35F * height);
    image.light += piece.cheer < 1 ? 2 * pi * piece.cheer : 0;
    canvas.image(tile.moved({0, tile.h * (0.3F * squash - 0.16F * height)}), image,
                 colour.faded(opacity));
}

Colour colour_of(Mark mark, const Palette& palette) {
    return mark == Mark::x ? palette.x : palette.o;
}

Colour paint_of(Mark mark, const Palette& palette) {
    return mark == Mark::x ? palette.x_piece : palette.o_piece;
}

Image image_of(Mark mark, const Palette& palette) {
    if (palette.style == Style::pencil) {
        return {mark == Mark::x ? Sprite::x_pencil : Sprite::o_pencil, Style::pencil};
    }
    return {mark == Mark::x ? Sprite::x : Sprite::o, palette.style};
}

void draw_mark(Canvas& canvas, const Rect& square, Mark mark, float opacity) {
    canvas.image(square, image_of(mark, canvas.palette()),
                 paint_of(mark, canvas.palette()).faded(opacity));
}

} // namespace ttt
