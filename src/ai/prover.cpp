// Tries every move and every reply, depth first.
#include "ai/prover.hpp"

namespace ttt {

bool Prover::wins_within(const Position& position, int moves) {
    if (moves < 1) {
        return false;
    }
    if (position.is_nested()) {
        const UltimateBoard& board = position.ultimate();
        if (board.winning_move()) {
            return true;
        }
        if (moves == 1 || !board.can_still_win(board.turn())) {
            return false;
        }
    }
    return !spend() && std::ranges::any_of(position.legal_moves(), [&](Move move) {
        return loses_within(position.after(move), moves - 1);
    });
}

bool Prover::loses_within(const Position& position, int moves) {
    if (position.outcome()) {
        return position.winner() == other(position.turn());
    }
    // Only on a small board, in misère, can a side lose by its own move.
    if ((moves < 1 && position.is_nested()) || spend()) {
        return false;
    }
    return std::ranges::all_of(position.legal_moves(), [&](Move move) {
        const Position next = position.after(move);
        return next.outcome() ? next.winner() == next.turn() : wins_within(next, moves);
    });
}

std::optional<int> Prover::quickest_win(const Position& position, int most) {
    for (int moves = 1; moves <= most && !position.outcome(); ++moves) {
        if (wins_within(position, moves)) {
            return moves;
        }
    }
    return std::nullopt;
}

MoveList Prover::winning_moves(const Position& position, int moves) {
    MoveList winning;
    for (const Move move : position.legal_moves()) {
        if (loses_within(position.after(move), moves - 1)) {
            winning.push_back(move);
        }
    }
    return winning;
}

} // namespace ttt
