#include "support/claims.hpp"

#include "ai/solver.hpp"
#include "support/positions.hpp"
#include "support/verdicts.hpp"

namespace ttt::test {
namespace {

using Moves = std::vector<int>;

bool has(const Moves& moves, int move) {
    return std::ranges::find(moves, move) != moves.end();
}

bool is_fork(const NaiveGame& game, int move) {
    if (!has(game.moves(), move)) {
        return false;
    }
    const NaiveGame next = game.after(move);
    return next.result() == '.' && next.wins().empty() && next.passed().wins().size() >= 2;
}

bool can_fork(const NaiveGame& game) {
    return std::ranges::any_of(game.moves(), [&](int move) { return is_fork(game, move); });
}

/// Any other move loses at once.
bool must_block(const NaiveGame& game, int cell) {
    return has(game.moves(), cell) && std::ranges::all_of(game.moves(), [&](int move) {
               return move == cell || has(game.after(move).wins(), cell);
           });
}

bool makes_line(const NaiveGame& game, int cell) {
    return game.after(cell).board_state(cell / 10) == game.turn;
}

bool only_lines_left(const NaiveGame& game) {
    return game.result() == '.' &&
           std::ranges::all_of(game.moves(), [&](int move) { return makes_line(game, move); });
}

bool always_draws(const NaiveGame& game) {
    return game.result() == '=' ||
           (game.result() == '.' && std::ranges::all_of(game.moves(), [&](int move) {
                return always_draws(game.after(move));
            }));
}

/// The mover's own mark on `cell` goes whatever they play, and the opponent wins there.
bool blocker_vanishes(const NaiveGame& game, int cell) {
    return game.at(cell) == game.turn && game.result() == '.' &&
           std::ranges::all_of(game.moves(),
                               [&](int move) { return has(game.after(move).wins(), cell); });
}

bool can_win_a_board(const NaiveGame& game) {
    return std::ranges::any_of(game.moves(), [&](int move) { return makes_line(game, move); });
}

/// Wherever the mover is sent.
bool can_win_board(const NaiveGame& game, int board) {
    return game.board_state(board) == '.' &&
           std::ranges::any_of(Moves{1, 2, 3, 4, 5, 6, 7, 8, 9}, [&](int cell) {
               return game.at(10 * board + cell) == '.' && makes_line(game, 10 * board + cell);
           });
}

bool is_sent_to(const NaiveGame& game, int board) {
    return std::ranges::all_of(game.moves(), [&](int move) { return move / 10 == board; });
}

bool is_kept_out(const NaiveGame& game, int board) {
    return std::ranges::none_of(game.moves(), [&](int move) { return move / 10 == board; });
}

Game with(Game game, Move move) {
    game.play(move);
    return game;
}

struct Claim {
    Claim(const Game& played, const Analysis& all, const Advice& one)
        : game(played), analysis(all), advice(one) {
        for (const Move spot : advice.reason.spots) {
            spots.push_back(number_of(spot));
        }
    }

    int a() const { return spots.at(0); }
    int b() const { return spots.at(1); }
    int there() const { return advice.reason.board.value_or(Cell()).digit(); }
    bool is(Worth worth) const { return advice.verdict.worth == worth; }
    bool wins_in(int turns) const {
        return is(Worth::win) && advice.verdict.plies == 2 * turns - 1;
    }
    bool passes_up(int cell) const { return has(before.wins(), cell) && after.result() != us; }
    bool blocks() const { return has(before.passed().wins(), move); }
    Worth reply(int cell) const {
        return solve(game.position().after(advice.move).small(), Cell::from_digit(cell)).worth;
    }
    bool is_borne_out(const Advice& one) const {
        return verdict_holds(with(game, one.move), one.verdict);
    }
    bool loses_to(int cell) const {
        return is(Worth::loss) && has(after.moves(), cell) &&
               verdict_holds(with(with(game, advice.move), move_of(cell)),
                             Verdict::win_in(advice.verdict.plies - 1));
    }
    bool passes_up_win_in(const Advice& better, int turns) const {
        return !is(Worth::win) && better.verdict.worth == Worth::win &&
               better.verdict.winner_moves() == turns && is_borne_out(better);
    }
    bool others_lose() const {
        return analysis.moves.size() > 1 && !is(Worth::loss) &&
               std::ranges::all_of(analysis.moves, [&](const Advice& rival) {
                   return rival.move == advice.move ||
                          (rival.verdict.worth == Worth::loss && is_borne_out(rival));
               });
    }

    bool mirrors() const {
        return after.at(5) == us && a() == 10 - move &&
               std::ranges::all_of(Moves{1, 2, 3, 4, 6, 7, 8, 9}, [&](int cell) {
                   return (after.at(cell) == us) == (after.at(10 - cell) == them);
               });
    }

    // NOLINTNEXTLINE(readability-function-cognitive-complexity): a flat table, one claim a line.
    bool holds() const {
        const int count = advice.reason.count;
        // Nothing else is worth saying of a move that leaves a win on the board.
        const Why why = advice.reason.why;
        if (!before.wins().empty() && after.result() == '.' && why != Why::passes_up_win &&
            why != Why::passes_up_and_allows) {
            return false;
        }
        const auto among_replies = [&](auto test) {
            Moves replies = after.moves();
            std::erase_if(replies, [&](int cell) { return !test(cell); });
            return replies;
        };
        switch (why) {
        case Why::ends_in_draw: return after.result() == '=';
        case Why::forces_win: return wins_in(count);
        case Why::wins_board_then_game: return makes_line(before, move) && wins_in(count);
        case Why::loses_by_force: return is(Worth::loss) && advice.verdict.plies == 2 * count;
        case Why::only_safe: return others_lose() && !is(Worth::open);
        case Why::only_hope: return others_lose();
        case Why::keeps_draw: return is(Worth::draw);
        case Why::allows_win: return has(after.wins(), a());
        case Why::passes_up_win: return passes_up(a());
        case Why::passes_up_and_allows: return passes_up(a()) && has(after.wins(), b());
        case Why::wins_now:
        case Why::wins_game: return after.result() == us;
        case Why::blocks: return blocks() && after.wins().empty();
        case Why::blocks_one_of_two: return blocks() && has(after.wins(), a());
        case Why::blocks_in_vain: return blocks() && reply(a()) == Worth::win;
        case Why::forks: return is_fork(before, move) && after.passed().wins() == spots;
        case Why::blocks_and_forks:
            return blocks() && is_fork(before, move) && after.passed().wins() == spots;
        case Why::prepares_fork:
            return among_replies([&](int cell) { return !can_fork(after.after(cell)); }).empty();
        case Why::forces_then_forks:
            return must_block(after, a()) && is_fork(after.after(a()), b());
        case Why::forces_then_wins: return must_block(after, a()) && wins_in(count);
        case Why::forces_reply: return must_block(after, a());
        case Why::distracts:
            return a() != b() && must_block(after, a()) && is_fork(before.passed(), b()) &&
                   has(after.moves(), b()) && after.after(b()).passed().wins().size() >= 2 &&
                   !can_fork(after);
        case Why::stops_fork: return is_fork(before.passed(), a()) && !can_fork(after);
        case Why::sets_trap:
            return is(Worth::draw) &&
                   spots == among_replies([&](int cell) { return reply(cell) == Worth::loss; });
        case Why::leaves_few_replies:
            return is(Worth::draw) &&
                   spots == among_replies([&](int cell) { return reply(cell) != Worth::loss; });
        case Why::nobody_can_win: return always_draws(after);
        case Why::allows_fork: return is_fork(after, a());
        case Why::allows_forcing:
            return must_block(after.after(a()), b()) && can_fork(after.after(a()).after(b()));
        case Why::allows_forced_win:
            return reply(a()) == Worth::win && advice.verdict.plies == 2 * count;
        case Why::runs_out: return reply(a()) == Worth::win;
        case Why::their_blocker_vanishes: return blocker_vanishes(after, a());
        case Why::our_blocker_vanishes: return before.at(a()) == us && has(after.wins(), a());
        case Why::allows_waiting_line: return blocker_vanishes(after.after(a()), b());
        case Why::completes_line: return after.result() == them;
        case Why::leaves_only_lines: return only_lines_left(after) && spots == after.moves();
        case Why::outlasts: return is(Worth::win);
        case Why::allows_only_lines: return only_lines_left(after.after(a()));
        case Why::takes_centre: return move == 5 && others_lose();
        case Why::mirrors: return mirrors() && !is(Worth::loss);
        case Why::stays_safe:
            return is(Worth::draw) && count == std::ssize(among_replies([&](int cell) {
                                          return !makes_line(after.passed(), cell);
                                      }));
        case Why::wins_board: return makes_line(before, move) && !can_win_a_board(after);
        case Why::wins_board_gives_one:
            return makes_line(before, move) && has(after.moves(), a()) && makes_line(after, a());
        case Why::wins_board_threatens:
            return makes_line(before, move) && after.board_state(there()) == '.' &&
                   NaiveGame::three_in_a_row(us, [&](int board) {
                       return board == there() ? us : after.board_state(board);
                   });
        case Why::saves_board: return makes_line(before.passed(), move);
        case Why::gives_board:
            return is_sent_to(after, there()) && has(after.moves(), a()) && makes_line(after, a());
        case Why::gives_free_choice: return after.board_state(move % 10) != '.';
        case Why::threatens_board:
            return a() / 10 == move / 10 && after.at(a()) == '.' &&
                   makes_line(after.passed(), a()) && !makes_line(before, a());
        case Why::sends_to_empty: return is_sent_to(after, there()) && after.moves().size() == 9;
        case Why::sends_harmless: return is_sent_to(after, there()) && !can_win_a_board(after);
        case Why::passes_up_fork: return is_fork(before, a()) && !is(Worth::win);
        case Why::passes_up_forced_win:
            return passes_up_win_in(*analysis.find(move_of(a())), count);
        case Why::passes_up_board:
            return !makes_line(before, move) && can_win_board(before, there());
        case Why::frees_for_board:
            return after.board_state(move % 10) != '.' && a() / 10 == there() &&
                   has(after.moves(), a()) && makes_line(after, a());
        case Why::leaves_line: return can_win_board(after, there());
        case Why::lets_block:
            return is_sent_to(after, there()) && has(after.moves(), a()) &&
                   makes_line(after.passed(), a());
        case Why::lets_threaten:
            return is_sent_to(after, there()) && has(after.moves(), a()) &&
                   !can_win_board(after, there()) &&
                   can_win_board(after.after(a()).passed(), there());
        case Why::frees_for_victory: return after.board_state(move % 10) != '.' && loses_to(a());
        case Why::sends_to_victory: return is_sent_to(after, there()) && loses_to(a());
        case Why::keeps_out: return is_kept_out(after, there()) && !can_win_a_board(after);
        case Why::keeps_out_at_a_price:
            return is_kept_out(after, there()) && has(after.moves(), a()) && makes_line(after, a());
        }
        return false;
    }

    const Game& game;
    const Analysis& analysis;
    const Advice& advice;
    int move = number_of(advice.move);
    NaiveGame before = naive(game);
    NaiveGame after = before.after(move);
    char us = before.turn;
    char them = after.turn;
    Moves spots;
};

char letter_in(Mark mark) {
    return mark == Mark::x ? 'X' : 'O';
}

bool has_board(CellSet boards, int board) {
    return boards.contains(Cell::from_digit(board));
}

/// Its boards are in a line, and each is either that side's or missing, and can still be won.
bool aim_holds(const NaiveGame& game, const Plan::Aim& aim) {
    const char side = letter_in(aim.side);
    const auto is_sound = [&](int board) {
        return game.board_state(board) == (has_board(aim.missing, board) ? '.' : side) &&
               game.can_be_won(board, side);
    };
    return aim.boards.size() == 3 && aim.boards.contains(aim.missing) &&
           NaiveGame::three_in_a_row(side, [&](int board) {
               return has_board(aim.boards, board) && is_sound(board) ? side : '.';
           });
}

bool squeeze_holds(const NaiveGame& game, const Plan& plan) {
    const auto lets_them_in = [&](int move) {
        const NaiveGame next = game.after(move);
        return std::ranges::any_of(next.moves(), [&](int reply) {
            return has_board(plan.aim.missing, reply / 10) && makes_line(next, reply);
        });
    };
    return game.turn != letter_in(plan.aim.side) && game.result() == '.' &&
           is_sent_to(game, plan.squeeze.value().board.digit()) &&
           std::ranges::all_of(game.moves(), lets_them_in);
}

} // namespace

bool plan_holds(const Game& game, const Plan& plan) {
    std::vector steps{naive(game)};
    for (const Move move : plan.line) {
        if (!has(steps.back().moves(), number_of(move))) {
            return false;
        }
        steps.push_back(steps.back().after(number_of(move)));
    }
    const NaiveGame& after = steps.at(1);
    const char side = letter_in(plan.aim.side);
    const bool completes_it = NaiveGame::three_in_a_row(side, [&](int board) {
        return has_board(plan.aim.boards, board) ? steps.back().board_state(board) : '.';
    });
    const std::optional<Plan::Aim>& crossing = plan.crossing;
    return aim_holds(after, plan.aim) && plan.aim.missing.contains(plan.deciding_board) &&
           (steps.back().result() != side || completes_it) &&
           (!crossing || (crossing->side != plan.aim.side && aim_holds(after, *crossing) &&
                          crossing->missing.contains(plan.deciding_board))) &&
           (!plan.squeeze || (completes_it && squeeze_holds(steps.at(plan.squeeze->moves), plan)));
}

bool claim_holds(const Game& game, const Analysis& analysis, const Advice& advice) {
    const Claim claim(game, analysis, advice);
    return claim.holds() && claim.is_borne_out(advice);
}

} // namespace ttt::test
