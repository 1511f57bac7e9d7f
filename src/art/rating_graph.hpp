// A player's latest ratings as a line, over the rivals' own.
#pragma once

#include "match/rating.hpp"
#include "ui/canvas.hpp"

namespace ttt {

/// At least one game must have been rated.
void draw_ratings(Canvas& canvas, const Rect& area, const Rating& rating);

} // namespace ttt
