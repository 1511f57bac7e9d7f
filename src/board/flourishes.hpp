// What is drawn round a board: the coin, the clock and the emblem of a draw. Each is a pure
// function of its progress.
#pragma once

#include "rules/position.hpp"
#include "ui/canvas.hpp"

namespace ttt {

/// The coin lies still for the rest of its time.
inline constexpr float coin_spinning_share = 0.6F;

/// Flips above the board and lands on the opener's letter.
void draw_coin(Canvas& canvas, const Rect& board, Mark lands_on, float progress);

/// Along the top edge, where the eyes already are. `left` is a share of the move's time.
void draw_clock(Canvas& canvas, const Rect& board, float left, Mark mover);

/// An X and an O that come together, with an equals sign between them.
void draw_stalemate(Canvas& canvas, const Rect& area, float progress);

} // namespace ttt
