// What is drawn over a board's marks.
#pragma once

#include "board/board_geometry.hpp"
#include "board/board_view.hpp"

namespace ttt {

/// All that is drawn over the pieces: rings, ghosts, digits, move values and where a move leads.
void draw_board_notes(Canvas& canvas, const BoardGeometry& geometry, const BoardView& view);

} // namespace ttt
