// A stored game as a button in a list.
#pragma once

#include "referee/game_record.hpp"
#include "ui/canvas.hpp"

namespace ttt {

/// Its board in miniature, how it went, and when it began. A wide row also names the rule set.
void draw_game_row(Canvas& canvas, Rect row, const GameRecord& record, Control control);

void draw_thumbnail(Canvas& canvas, const Rect& square, const Position& position);

} // namespace ttt
