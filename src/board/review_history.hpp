// The two ways to show a whole reviewed game. Pressing a move gives `moves.at(index)`.
#pragma once

#include "coach/review.hpp"
#include "text/review_words.hpp"
#include "ui/canvas.hpp"

namespace ttt {

struct History {
    const Review& review;
    std::size_t current;
    Control moves;
    Voice voice;
};

/// Two moves to a row, scrolled to keep the current one in view.
void draw_move_list(Canvas& canvas, const Rect& area, const History& history);

/// A bar for the expected score after each move: up for X and down for O.
void draw_score_graph(Canvas& canvas, Rect area, const History& history, const Message& caption);

} // namespace ttt
