// Where each board and cell lies in the board's square, and the rings that fit them.
#pragma once

#include "rules/move.hpp"
#include "ui/canvas.hpp"

namespace ttt {

/// Where the cells of a board are.
struct BoardGeometry {
    Rect square;

    /// One of the nine keys: a cell, or in Ultimate a small board.
    Rect key(Cell cell) const { return part(square, cell, square.w * 0.027F); }

    Rect place(Move move) const {
        if (!move.is_nested()) {
            return key(move.cell());
        }
        const Rect board = key(move.board());
        return part(board.inset(board.w * 0.035F), move.cell(), board.w * 0.022F);
    }

    /// What the board stands on. It reaches into the gap that a layout leaves round the square.
    Rect tray() const {
        const float rim = std::min(square.w * 0.022F, 12.0F);
        return square.inset(-rim);
    }

    static float corner(const Rect& tile) { return tile.w * 0.15F; }

    /// The width of rings and arrows.
    float stroke() const { return std::max(2.0F, square.w * 0.0065F); }

    void ring(Canvas& canvas, Move move, Colour colour) const {
        const Rect tile = place(move);
        canvas.outline(tile.inset(-stroke() / 2), corner(tile) + stroke() / 2, stroke(), colour);
    }

    void ring_board(Canvas& canvas, Cell board, float width, Colour colour) const {
        const Rect rect = key(board);
        canvas.outline(rect.inset(-width), corner(rect) * 0.6F + width, width, colour);
    }

private:
    static Rect part(const Rect& whole, Cell cell, float gap) {
        return whole.column(static_cast<std::size_t>(cell.column()), 3, gap)
            .row(static_cast<std::size_t>(cell.row()), 3, gap);
    }
};

} // namespace ttt
