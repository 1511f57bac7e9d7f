// How the coach points at a board: ghost marks joined by arrows, and a name on each cell it speaks
// of.
#pragma once

#include "board/board_geometry.hpp"
#include "coach/hint.hpp"
#include "text/voice.hpp"
#include "ui/canvas.hpp"

namespace ttt {

struct Annotation {
    enum class Tone : std::uint8_t { plain, good, bad };

    /// One move, and the cells and board that its reason names.
    Annotation(const Position& position, const Voice& voice, Move move, const Reason* reason,
               Tone its_tone);
    static Annotation of(const Position& position, const Voice& voice, const Hint& hint);

    /// The next move of the line.
    void follow_with(Move move);
    bool covers(Move place) const { return line.contains(place) || spots.contains(place); }

    Tone tone;
    /// The side to move plays the first.
    MoveList line;
    MoveList spots;
    std::optional<Cell> board;
    Callouts names;
};

Colour colour_of(Annotation::Tone tone, const Palette& palette);

/// With `leaves_room`, the foot of each big cell is kept clear for its value.
void draw_annotation(Canvas& canvas, const BoardGeometry& geometry, const Position& position,
                     const Annotation& annotation, bool leaves_room);

} // namespace ttt
