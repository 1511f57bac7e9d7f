// What a move in Ultimate means for the big board, as data. text/coach has the words.
#pragma once

#include "rules/ultimate_board.hpp"

namespace ttt {

/// All of it is a claim about the position after the move.
struct Plan {
    /// A row, column or diagonal of boards that one side can still complete.
    struct Aim {
        Mark side;
        CellSet boards;
        /// Those that it has yet to win.
        CellSet missing;
        /// The fewest that would do, if nobody blocked.
        int marks;
    };
    /// After so many moves of the line, the other side is held to this board. Each cell there lets
    /// the side with the aim win a missing board at once.
    struct Squeeze {
        std::size_t moves;
        Cell board;
    };

    /// The one that the line completes. If it completes none, the one that takes fewest marks.
    Aim aim;
    /// One of the missing boards.
    Cell deciding_board;
    /// The other side's, if that is near too, and needs the deciding board as well.
    std::optional<Aim> crossing{};
    std::optional<Squeeze> squeeze{};
    /// From the move on.
    MoveList line{};
};

/// For that side, and through that board if it can be. Nothing if the side has no line left, or
/// the move has ended the game.
std::optional<Plan> plan_after(const UltimateBoard& position, const MoveList& line, Mark side,
                               std::optional<Cell> board = {});

} // namespace ttt
