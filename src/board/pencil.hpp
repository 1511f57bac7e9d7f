// Lines that look drawn by hand.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

/// The four strokes that cut a square into nine.
void draw_pencil_grid(Canvas& canvas, const Rect& square, Colour colour);

} // namespace ttt
