// The coach's reasons as data; src/text has the words. "We" make the move and "they" reply.
#pragma once

#include "ai/verdict.hpp"
#include "rules/small_board.hpp"
#include "rules/ultimate_board.hpp"

#include <optional>

namespace ttt {

/// Each is a claim about the position after the move. A and B are `Reason::spots`.
enum class Why : std::uint8_t {
    // Any rules
    ends_in_draw,         ///< The game is over, and drawn.
    forces_win,           ///< We win in `count` moves whatever they do.
    only_safe,            ///< Every other move loses.
    keeps_draw,           ///< Best play draws.
    allows_win,           ///< They win at once at A.
    passes_up_win,        ///< A would have won the game at once.
    passes_up_and_allows, ///< The same, and now they win at once at B.

    // Classic and vanishing
    wins_now,
    blocks,            ///< They would have won at once on this cell.
    blocks_one_of_two, ///< As `blocks`, but they still win at A.
    blocks_in_vain,    ///< As `blocks`, but they win by force, starting at A.
    forks,             ///< We threaten to win at each spot, and they cannot win first.
    blocks_and_forks,
    prepares_fork,      ///< After any reply, we can fork.
    forces_then_forks,  ///< They must block at A, and then B forks.
    forces_then_wins,   ///< They must block at A, and we still win in `count` moves.
    forces_reply,       ///< They must block at A.
    distracts,          ///< As `forces_reply`, when they were ready to fork at B.
    stops_fork,         ///< They were ready to fork at A, and now cannot fork at all.
    sets_trap,          ///< Best play draws, and the spots are the replies that lose.
    leaves_few_replies, ///< Best play draws, and the spots are the only replies that do not lose.
    nobody_can_win,     ///< No way of filling the board makes a line.
    allows_fork,        ///< They fork at A.
    allows_forcing,     ///< They play A, we must block at B, and then they fork.
    allows_forced_win,  ///< They win in `count` moves, starting at A.

    // Vanishing
    their_blocker_vanishes, ///< Their next move frees A, where we then win.
    our_blocker_vanishes,   ///< This move frees A, where they win at once.
    allows_waiting_line,    ///< They play A, our next move frees B, and they win there.

    // Misère
    completes_line,
    leaves_only_lines, ///< Every cell left, the spots, makes a line for them.
    outlasts,          ///< They run out of safe cells first.
    allows_only_lines, ///< They play A, and every cell left makes a line for us.
    runs_out,          ///< We run out of safe cells first if they play A.
    takes_centre,      ///< The centre of an empty board.
    mirrors,           ///< We hold the centre, and each other mark faces one of theirs: here A.
    stays_safe,        ///< Best play draws, and we have `count` cells that make no line.

    // Ultimate; "there" is `Reason::board`
    wins_game,
    wins_board_then_game, ///< As `forces_win`, and it wins its board.
    loses_by_force,       ///< They win in `count` moves whatever we do.
    only_hope,            ///< Every other move loses; this one is not proven either way.
    wins_board,
    wins_board_threatens, ///< And winning there would now win the game.
    wins_board_gives_one, ///< But they can win a board at A.
    saves_board,          ///< They would have won this board on this cell.
    gives_board,          ///< They are sent there, and can win it at A.
    gives_free_choice,
    threatens_board, ///< We could now win this board at A, and could not before.
    sends_to_empty,  ///< They are sent there, where there is no mark.
    sends_harmless,  ///< They are sent there, and cannot win it at once.

    // Only for mistakes. A is the better move.
    passes_up_fork,
    passes_up_forced_win, ///< It wins in `count` moves.

    // Only for mistakes in Ultimate. A is their best reply.
    passes_up_board,   ///< We could have won the board there, and win none.
    frees_for_board,   ///< They get a free choice, and win the board there at A.
    leaves_line,       ///< We could have blocked every line of theirs there, and do not.
    lets_block,        ///< They are sent there, where A would have won us the board.
    lets_threaten,     ///< They are sent there, where A gives them a new way to win it.
    frees_for_victory, ///< They get a free choice, and win by force, starting at A.
    sends_to_victory,  ///< They are sent there, and win by force, starting at A.

    // Only for the better move in Ultimate.
    keeps_out,            ///< They cannot play there next.
    keeps_out_at_a_price, ///< The same, but they can win a board at A.
};

struct Reason {
    Why why;
    /// The cells that it speaks of.
    MoveList spots{};
    std::optional<Cell> board{};
    int count = 0;
};

template <class... Places>
Reason because(Why why, Places... spots) {
    Reason reason{why};
    (reason.spots.push_back(Move(spots)), ...);
    return reason;
}

inline Reason about(Cell board, Reason reason) {
    reason.board = board;
    return reason;
}

Reason explain(const SmallBoard& board, Cell cell);
Reason explain(const UltimateBoard& position, RatedMove rated, bool all_others_lose);
/// Where a move in Ultimate sends the other side, and what they can win there at once.
Reason destination_of(const UltimateBoard& position, Move move);

} // namespace ttt
