// What a seat's helper points out. It needs no search: all of it is on the board already.
#pragma once

#include "rules/position.hpp"

namespace ttt {

struct Dangers {
    /// Where the other side would make a line, and win the game or a board.
    MoveList threats;
    /// Moves that make a losing line or, in Ultimate, let the other side win a board at once.
    MoveList traps;
};

/// For the side to move.
Dangers dangers_in(const Position& position);

} // namespace ttt
