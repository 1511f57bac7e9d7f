// The menu's buttons that have a picture beside their words.
#pragma once

#include "referee/game_record.hpp"
#include "ui/canvas.hpp"

namespace ttt {

void draw_continue_button(Canvas& canvas, const Rect& rect, const GameRecord& saved,
                          Control control);
void draw_rival_button(Canvas& canvas, const Rect& rect, Level level, Control control);
void draw_player_button(Canvas& canvas, const Rect& rect, const Message& name, Control control);

} // namespace ttt
