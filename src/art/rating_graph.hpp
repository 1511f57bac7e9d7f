// A player's latest ratings as a line, over the rivals' own.
#pragma once

#include "ui/canvas.hpp"

#include <span>

namespace ttt {

/// There must be at least one.
void draw_ratings(Canvas& canvas, const Rect& area, std::span<const int> all);

} // namespace ttt
