// Small pictures that go on or beside words.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

/// On a disc, for something that is done.
void draw_tick(Canvas& canvas, const Rect& square);
/// In the corner of a button that has something new behind it.
void draw_news_dot(Canvas& canvas, const Rect& button);
/// Across the top of a card, on paper.
void draw_tape(Canvas& canvas, const Rect& card);
/// Under a speech bubble.
void draw_bubble_tail(Canvas& canvas, const Rect& bubble);
/// `share` of it is filled.
void draw_bar(Canvas& canvas, const Rect& bar, float share, Colour filled, Colour empty);
void draw_stars(Canvas& canvas, const Rect& row, int earned, int possible, float last_arrival = 1);

} // namespace ttt
