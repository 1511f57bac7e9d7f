// Compares the positions before and after the last move.
#include "match/occasion.hpp"

namespace ttt {
namespace {

std::optional<Occasion> in_ultimate(const UltimateBoard& now, Move move, bool by_rival) {
    if (now.boards_won(other(now.turn())).contains(move.board())) {
        return by_rival ? Occasion::took_board : Occasion::lost_board;
    }
    if (!by_rival && now.playable_boards().several()) {
        return Occasion::has_free_choice;
    }
    return std::nullopt;
}

std::optional<Occasion> on_one_board(const SmallBoard& before, Cell cell, bool by_rival) {
    const SmallBoard now = before.after(cell);
    const CellSet lines_in_reply = now.line_cells(now.turn());
    if (now.rules() == RuleSet::misere) {
        const bool is_cornered = !by_rival && lines_in_reply == now.empty_cells();
        return is_cornered ? std::optional(Occasion::cornered) : std::nullopt;
    }
    if (!lines_in_reply.empty()) {
        return std::nullopt;
    }
    if (now.line_cells(before.turn()).several()) {
        return by_rival ? Occasion::forked : Occasion::was_forked;
    }
    if (before.line_cells(now.turn()).contains(cell)) {
        return by_rival ? Occasion::blocked : Occasion::was_blocked;
    }
    return std::nullopt;
}

} // namespace

std::optional<Occasion> occasion_of(const Game& game, Mark rival) {
    const Position& position = game.position();
    const std::optional<Move> move = game.last_move();
    if (!move) {
        return Occasion::greeting;
    }
    if (const std::optional<Mark> winner = position.winner()) {
        return winner == rival ? Occasion::won : Occasion::lost;
    }
    if (position.outcome()) {
        return Occasion::drew;
    }
    const bool by_rival = position.turn() != rival;
    if (position.is_nested()) {
        return in_ultimate(position.ultimate(), *move, by_rival);
    }
    return on_one_board(game.before_last_move().position().small(), move->cell(), by_rival);
}

} // namespace ttt
