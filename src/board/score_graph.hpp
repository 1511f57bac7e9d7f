// The graph of a reviewed game's expected score: up for X and down for O.
#pragma once

#include "text/coach/review_words.hpp"
#include "ui/canvas.hpp"

namespace ttt {

/// After that move, with a sign under it if it was a mistake.
void draw_score_bar(Canvas& canvas, const Rect& column, const Review& review, std::size_t index,
                    const Voice& voice);
/// Where neither side is ahead.
void draw_level_line(Canvas& canvas, const Rect& graph);

} // namespace ttt
