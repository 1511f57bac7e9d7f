// What surrounds the board while a game is played and after it: the status, the sides and the
// score.
#pragma once

#include "shell/game_layout.hpp"
#include "shell/game_view.hpp"

namespace ttt {

struct Status {
    Message title;
    Colour title_colour;
    Passage note;
    Colour note_colour;
    /// Whose card is lit.
    std::optional<Mark> lit;
};

void draw_status(Canvas& canvas, const GameLayout& layout, const GameView& game,
                 const Status& status);

} // namespace ttt
