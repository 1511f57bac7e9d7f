// Looks one move ahead.
#include "match/helper.hpp"

namespace ttt {
namespace {

Dangers in_ultimate(const UltimateBoard& position) {
    const Mark them = other(position.turn());
    Dangers dangers;
    for (const Cell board : position.open_boards()) {
        dangers.threats.append(board, position.winning_cells(them, board));
    }
    for (const Move move : position.legal_moves()) {
        if (position.after(move).board_winning_move()) {
            dangers.traps.push_back(move);
        }
    }
    return dangers;
}

} // namespace

Dangers dangers_in(const Position& position) {
    if (position.is_nested()) {
        return in_ultimate(position.ultimate());
    }
    const SmallBoard& board = position.small();
    Dangers dangers;
    if (board.rules() == RuleSet::misere) {
        dangers.traps.append(board.line_cells(board.turn()));
    } else {
        dangers.threats.append(board.line_cells(other(board.turn())));
    }
    return dangers;
}

} // namespace ttt
