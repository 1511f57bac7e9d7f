// How the coach points at a board: a ghost of the move, a name on each cell that it speaks of, and
// a band over each line of boards.
#pragma once

#include "board/board_geometry.hpp"
#include "coach/hint.hpp"
#include "coach/plan.hpp"
#include "text/voice.hpp"
#include "ui/canvas.hpp"

namespace ttt {

struct Annotation {
    enum class Tone : std::uint8_t { plain, good, bad };

    /// One move, and the cells and board that its reason names.
    Annotation(const Position& position, const Voice& voice, Move its_move, const Reason* reason,
               Tone its_tone);
    static Annotation of(const Position& position, const Voice& voice, const Hint& hint);

    bool covers(Move place) const { return move == place || spots.contains(place); }

    Tone tone;
    /// For the side to move.
    std::optional<Move> move;
    MoveList spots;
    std::optional<Cell> board;
    Callouts names;
};

Colour colour_of(Annotation::Tone tone, const Palette& palette);

/// With `leaves_room`, the foot of each big cell is kept clear for its value.
void draw_annotation(Canvas& canvas, const BoardGeometry& geometry, const Position& position,
                     const Annotation& annotation, bool leaves_room);
void draw_plan(Canvas& canvas, const BoardGeometry& geometry, const Plan& plan);

} // namespace ttt
