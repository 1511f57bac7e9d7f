// Compares the two positions that a mistake and the better move lead to.
#include "coach/fault.hpp"

namespace ttt {
namespace {

class Comparison {
public:
    Comparison(const UltimateBoard& before, Move played, Move better)
        : before_(before), after_(before.after(played)), instead_(before.after(better)),
          played_(played), better_(better) {}

    /// The plainest difference comes first.
    std::optional<Reason> fault(Worth worth, std::optional<Move> reply) const {
        if (before_.winning_move() || after_.winning_move() || after_.outcome()) {
            return explain(before_, {played_, {}}, false);
        }
        if (!reply) {
            return chance_missed();
        }
        for (const std::optional<Reason>& found :
             {board_given(*reply), chance_missed(), worse_destination(worth, *reply)}) {
            if (found) {
                return found;
            }
        }
        return std::nullopt;
    }

private:
    bool gives_free_choice() const { return after_.playable_boards().several(); }

    std::optional<Reason> board_given(Move reply) const {
        const Cell board = reply.board();
        const bool lost_anyway = instead_.playable_boards().contains(board) &&
                                 !instead_.winning_cells(them_, board).empty();
        if (lost_anyway || !after_.winning_cells(them_, board).contains(reply.cell())) {
            return std::nullopt;
        }
        return about(board,
                     because(gives_free_choice() ? Why::frees_for_board : Why::gives_board, reply));
    }

    std::optional<Reason> chance_missed() const {
        const Cell board = better_.board();
        if (instead_.boards_won(us_).contains(board)) {
            const bool wins_none = after_.boards_won(us_) == before_.boards_won(us_);
            return wins_none ? std::optional(about(board, because(Why::passes_up_board)))
                             : std::nullopt;
        }
        if (is_threatened(after_, board) && !is_threatened(instead_, board)) {
            return about(board, because(Why::leaves_line));
        }
        return std::nullopt;
    }

    std::optional<Reason> worse_destination(Worth worth, Move reply) const {
        const Cell board = reply.board();
        if (gives_free_choice() && !instead_.playable_boards().several()) {
            return worth == Worth::loss ? because(Why::frees_for_victory, reply)
                                        : because(Why::gives_free_choice);
        }
        if (gives_free_choice() || instead_.playable_boards().contains(board)) {
            return std::nullopt;
        }
        if (worth == Worth::loss) {
            return about(board, because(Why::sends_to_victory, reply));
        }
        if (after_.winning_cells(us_, board).contains(reply.cell())) {
            return about(board, because(Why::lets_block, reply));
        }
        if (!is_threatened(after_, board) && is_threatened(after_.after(reply), board)) {
            return about(board, because(Why::lets_threaten, reply));
        }
        return std::nullopt;
    }

    bool is_threatened(const UltimateBoard& position, Cell board) const {
        return position.open_boards().contains(board) &&
               !position.winning_cells(them_, board).empty();
    }

    const UltimateBoard& before_;
    UltimateBoard after_;
    UltimateBoard instead_;
    Move played_;
    Move better_;
    Mark us_ = before_.turn();
    Mark them_ = other(us_);
};

std::optional<Reason> own_merit(const Advice& better, const Advice& played) {
    switch (better.reason.why) {
    case Why::gives_board:
    case Why::gives_free_choice:
    case Why::wins_board_gives_one: return std::nullopt;
    case Why::sends_to_empty:
    case Why::sends_harmless:
        if (better.move.cell() == played.move.cell()) {
            return std::nullopt;
        }
        break;
    default: break;
    }
    return better.reason.why == played.reason.why ? std::nullopt : std::optional(better.reason);
}

} // namespace

std::optional<Reason> fault_of(const Position& position, const Advice& played, const Advice& better,
                               std::optional<Move> reply) {
    if (position.is_nested()) {
        const std::optional<Reason> fault =
            Comparison(position.ultimate(), played.move, better.move)
                .fault(played.verdict.worth, reply);
        if (fault || better.verdict.worth != Worth::win) {
            return fault;
        }
    } else if (played.verdict.worth == Worth::loss || played.reason.why == Why::passes_up_win) {
        // On a small board that move's own reason is how it fails, which the better move does not.
        return played.reason;
    }
    const bool forks =
        better.reason.why == Why::forks || better.reason.why == Why::blocks_and_forks;
    Reason missed = because(forks ? Why::passes_up_fork : Why::passes_up_forced_win, better.move);
    missed.count = better.verdict.winner_moves();
    return missed;
}

Reason effect_of(const Position& position, Move played, Move wanted) {
    if (!position.is_nested()) {
        return explain(position.small(), played.cell());
    }
    const UltimateBoard& before = position.ultimate();
    if (before.after(played).outcome()) {
        return explain(before, {played, {}}, false);
    }
    return Comparison(before, played, wanted)
        .fault(Worth::open, before.after(played).board_winning_move())
        .value_or(destination_of(before, played));
}

std::optional<Move> reply_in(const Reason& fault) {
    switch (fault.why) {
    case Why::passes_up_win:
    case Why::passes_up_fork:
    case Why::passes_up_forced_win: return std::nullopt;
    case Why::passes_up_and_allows: return fault.spots[1];
    default: return fault.spots.empty() ? std::nullopt : std::optional(fault.spots[0]);
    }
}

std::optional<Reason> merit_of(const Position& position, const Advice& better, const Advice& played,
                               std::optional<Move> reply) {
    const std::optional<Reason> own = own_merit(better, played);
    // Two in a row is seldom the point of a move, and where it sends the other side often is.
    if (!position.is_nested() || !reply || (own && own->why != Why::threatens_board)) {
        return own;
    }
    const UltimateBoard instead = position.ultimate().after(better.move);
    if (instead.outcome() || instead.playable_boards().contains(reply->board())) {
        return own;
    }
    const std::optional<Move> price = instead.board_winning_move();
    return about(reply->board(),
                 price ? because(Why::keeps_out_at_a_price, *price) : because(Why::keeps_out));
}

} // namespace ttt
