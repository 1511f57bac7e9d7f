// Lines that look drawn by hand.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

/// It is a little bent, and its width goes with its length.
void draw_pencil_stroke(Canvas& canvas, Vec2 from, Vec2 to, Colour colour, float reveal = 1);

/// The four strokes that cut a square into nine.
void draw_pencil_grid(Canvas& canvas, const Rect& square, Colour colour);

} // namespace ttt
