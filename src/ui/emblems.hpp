// Small pictures that say how far the player has come.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

/// On a disc, for something that is done.
void draw_tick(Canvas& canvas, const Rect& square);
/// `share` of it is filled.
void draw_bar(Canvas& canvas, const Rect& bar, float share, Colour filled, Colour empty);
void draw_stars(Canvas& canvas, const Rect& row, int earned, int possible, float last_arrival = 1);

} // namespace ttt
