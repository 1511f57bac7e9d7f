// An X or an O, as the theme has it: a solid piece, a flat shape or pencil strokes.
#pragma once

#include "rules/mark.hpp"
#include "ui/canvas.hpp"

namespace ttt {

struct Piece {
    Mark mark;
    /// The next to vanish.
    bool is_dotted = false;
    /// From 0 to 1, it drops on to its tile and settles, or the pencil draws it.
    float landing = 1;
    float opacity = 1;
    /// From 0 to 1, it hops for joy as the light goes round it.
    float cheer = 0;
};

/// How hard a piece that is so far through its landing presses on its tile, up to 1.
float weight_of(float landing);
void draw_piece(Canvas& canvas, const Rect& tile, const Piece& piece);

/// For its words and rings, and for the piece itself.
Colour colour_of(Mark mark, const Palette& palette);
Colour paint_of(Mark mark, const Palette& palette);
Image image_of(Mark mark, const Palette& palette);
/// With no shadow, for cards, lists and ghosts.
void draw_mark(Canvas& canvas, const Rect& square, Mark mark, float opacity = 1);

} // namespace ttt
