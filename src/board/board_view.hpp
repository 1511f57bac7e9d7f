// A board of any rule set, and all that can be shown on it.
#pragma once

#include "board/annotation.hpp"
#include "board/board_motion.hpp"
#include "board/board_slide.hpp"
#include "board/pieces.hpp"
#include "coach/analysis.hpp"
#include "match/helper.hpp"
#include "text/coach/coach_words.hpp"
#include "ui/canvas.hpp"

#include <optional>

namespace ttt {

inline const BoardMotion at_rest;

/// A position, and whatever a scene wants shown on it.
struct BoardView {
    const Position& position;
    const BoardMotion& motion = at_rest;

    std::optional<Move> last_move{};
    /// Ringed, with a ghost of the mover's mark if `can_move` and it is legal.
    std::optional<Move> cursor{};
    bool can_move = false;
    /// Ultimate: the board that the first of two digits chose.
    std::optional<Cell> picked_board{};

    bool show_digits = false;
    Keypad keypad{};

    /// What the coach is talking about.
    const Annotation* annotation = nullptr;
    const Plan* plan = nullptr;
    /// Every move's worth.
    const Analysis* values = nullptr;
    /// What a helper points out.
    const Dangers* dangers = nullptr;
};

void draw_board(Canvas& canvas, const Rect& square, const BoardView& view);
/// The same with its tray inside the square too.
void draw_board_within(Canvas& canvas, const Rect& square, const BoardView& view);

/// As `draw_board`, for the board of the game itself: the place where it comes to rest is logged.
void draw_game_board(Canvas& canvas, const Rect& square, const BoardView& view,
                     const BoardSlide& slide = {});

/// In miniature, for a list. In Ultimate a won board is one mark, and the marks of the others are
/// specks.
void draw_thumbnail(Canvas& canvas, const Rect& square, const Position& position);

/// Says where a cell is without a digit.
void draw_cell_sign(Canvas& canvas, const Rect& square, Cell lit);

} // namespace ttt
