// Picks the reason for a move in Ultimate.
#include "coach/reason.hpp"

namespace ttt {
namespace {

Reason why_take_board(const UltimateBoard& before, const UltimateBoard& after) {
    const Mark us = before.turn();
    const CellSet deciding = after.deciding_boards(us) - before.deciding_boards(us);
    if (!deciding.empty()) {
        return about(deciding.lowest(), because(Why::wins_board_threatens));
    }
    const std::optional<Move> reply = after.board_winning_move();
    return reply ? because(Why::wins_board_gives_one, *reply) : because(Why::wins_board);
}

/// What the move does on the boards, for when the search has nothing certain to say.
Reason why_on_the_boards(const UltimateBoard& before, Move move, const UltimateBoard& after) {
    const Mark us = before.turn();
    const Cell board = move.board();
    if (after.boards_won(us).contains(board)) {
        return why_take_board(before, after);
    }
    if (before.winning_cells(other(us), board).contains(move.cell())) {
        return because(Why::saves_board);
    }
    const bool gives_away = after.playable_boards().several() || after.board_winning_move();
    const CellSet threats = after.winning_cells(us, board) - before.winning_cells(us, board);
    return gives_away || threats.empty()
               ? destination_of(before, move)
               : because(Why::threatens_board, Move(board, threats.lowest()));
}

} // namespace

Reason destination_of(const UltimateBoard& position, Move move) {
    const UltimateBoard after = position.after(move);
    if (after.playable_boards().several()) {
        return because(Why::gives_free_choice);
    }
    const Cell target = after.playable_boards().lowest();
    if (const std::optional<Move> reply = after.board_winning_move()) {
        return about(target, because(Why::gives_board, *reply));
    }
    const bool empty = after.empty_cells(target) == all_cells;
    return about(target, because(empty ? Why::sends_to_empty : Why::sends_harmless));
}

Reason explain(const UltimateBoard& position, RatedMove rated, bool all_others_lose) {
    const UltimateBoard after = position.after(rated.move);
    if (const std::optional<Outcome> outcome = after.outcome()) {
        return because(outcome == Outcome::draw ? Why::ends_in_draw : Why::wins_game);
    }
    const std::optional<Move> reply = after.winning_move();
    if (const std::optional<Move> win = position.winning_move()) {
        return reply ? because(Why::passes_up_and_allows, *win, *reply)
                     : because(Why::passes_up_win, *win);
    }
    if (reply) {
        return because(Why::allows_win, *reply);
    }
    if (rated.verdict.worth == Worth::win) {
        const bool takes_board = after.boards_won(position.turn()).contains(rated.move.board());
        return {.why = takes_board ? Why::wins_board_then_game : Why::forces_win,
                .count = rated.verdict.winner_moves()};
    }
    if (rated.verdict.worth == Worth::loss) {
        return {.why = Why::loses_by_force, .count = rated.verdict.winner_moves()};
    }
    if (all_others_lose) {
        return because(rated.verdict.is_proven() ? Why::only_safe : Why::only_hope);
    }
    if (rated.verdict.worth == Worth::draw) {
        return because(Why::keeps_draw);
    }
    return why_on_the_boards(position, rated.move, after);
}

} // namespace ttt
