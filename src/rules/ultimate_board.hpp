#pragma once

#include "rules/lines.hpp"
#include "rules/mark.hpp"
#include "rules/move.hpp"

#include <optional>

namespace ttt {

/// Nine boards in one. All inline and trivially copied, because the search lives on it.
class UltimateBoard {
public:
    explicit UltimateBoard(Mark first) : turn_(first) {}

    Mark turn() const { return turn_; }
    CellSet cells_of(Mark mark, Cell board) const { return cells_[mark][board]; }
    CellSet empty_cells(Cell board) const {
        return all_cells - cells_[Mark::x][board] - cells_[Mark::o][board];
    }

    CellSet boards_won(Mark mark) const { return won_[mark]; }
    /// Neither won nor full.
    CellSet open_boards() const { return open_; }
    /// Where the mover may play: none once the game is over.
    CellSet playable_boards() const { return playable_; }

    std::optional<Outcome> outcome() const {
        if (!playable_.empty()) {
            return std::nullopt;
        }
        const Mark last = other(turn_);
        return has_line(won_[last]) ? win_for(last) : Outcome::draw;
    }

    /// The cells that would win an open board for this side.
    CellSet winning_cells(Mark mark, Cell board) const {
        return completing(cells_[mark][board]) & empty_cells(board);
    }

    /// The open boards that would win the game for this side.
    CellSet deciding_boards(Mark mark) const { return completing(won_[mark]) & open_; }

    /// A move that wins the game at once.
    std::optional<Move> winning_move() const {
        for (const Cell board : deciding_boards(turn_) & playable_) {
            if (const CellSet cells = winning_cells(turn_, board); !cells.empty()) {
                return Move(board, cells.lowest());
            }
        }
        return std::nullopt;
    }

    bool can_still_win(Mark mark) const { return has_line(won_[mark] | open_); }

    MoveList legal_moves() const {
        MoveList moves;
        for (const Cell board : playable_) {
            moves.append(board, empty_cells(board));
        }
        return moves;
    }

    void play(Move move) {
        const Cell board = move.board();
        assert(playable_.contains(board) && empty_cells(board).contains(move.cell()));
        cells_[turn_][board] |= move.cell();
        if (has_line(cells_[turn_][board])) {
            won_[turn_] |= board;
            open_ = open_ - board;
        } else if (empty_cells(board).empty()) {
            open_ = open_ - board;
        }
        if (has_line(won_[turn_])) {
            playable_ = {};
        } else {
            playable_ = open_.contains(move.cell()) ? move.cell() : open_;
        }
        turn_ = other(turn_);
    }

    UltimateBoard after(Move move) const {
        UltimateBoard next = *this;
        next.play(move);
        return next;
    }

    bool operator==(const UltimateBoard&) const = default;

private:
    Per<Mark, PerCell<CellSet>> cells_;
    Per<Mark, CellSet> won_;
    CellSet open_ = all_cells;
    CellSet playable_ = all_cells;
    Mark turn_;
};

} // namespace ttt
