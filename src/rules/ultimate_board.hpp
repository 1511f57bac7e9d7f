// The rules of Ultimate.
#pragma once

#include "rules/lines.hpp"
#include "rules/mark.hpp"
#include "rules/move.hpp"

#include <optional>

namespace ttt {

/// Nine boards in one. All inline and trivially copied, because the search lives on it.
class UltimateBoard {
public:
    using Marks = Per<Mark, PerCell<CellSet>>;

    explicit UltimateBoard(Mark first) : turn_(first) {}

    /// A game in progress. `sent_to` is the cell of the last move, or nothing for a free choice.
    UltimateBoard(const Marks& marks, Mark turn, std::optional<Cell> sent_to)
        : cells_(marks), turn_(turn) {
        for (const Cell board : all_cells) {
            close_if_finished(board, Mark::x);
            close_if_finished(board, Mark::o);
        }
        send_mover_to(sent_to ? *sent_to : all_cells);
    }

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
    std::optional<Move> winning_move() const { return board_winning_move(deciding_boards(turn_)); }
    /// A move that wins one of these boards at once.
    std::optional<Move> board_winning_move(CellSet boards = all_cells) const {
        for (const Cell board : boards& playable_) {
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
        close_if_finished(board, turn_);
        turn_ = other(turn_);
        send_mover_to(move.cell());
    }

    UltimateBoard after(Move move) const {
        UltimateBoard next = *this;
        next.play(move);
        return next;
    }

    bool operator==(const UltimateBoard&) const = default;

private:
    void close_if_finished(Cell board, Mark mark) {
        if (has_line(cells_[mark][board])) {
            won_[mark] |= board;
            open_ = open_ - board;
        } else if (empty_cells(board).empty()) {
            open_ = open_ - board;
        }
    }

    void send_mover_to(CellSet boards) {
        if (has_line(won_[other(turn_)])) {
            playable_ = {};
        } else {
            playable_ = open_.contains(boards) ? boards : open_;
        }
    }

    Marks cells_;
    Per<Mark, CellSet> won_;
    CellSet open_ = all_cells;
    CellSet playable_ = all_cells;
    Mark turn_;
};

} // namespace ttt
