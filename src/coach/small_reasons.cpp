// Picks the reason for a move on a 3×3 board.
#include "coach/reason.hpp"

#include "ai/solver.hpp"
#include "rules/lines.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// A move, and the facts that most reasons start from.
struct Step {
    Step(const SmallBoard& board, Cell played)
        : before(board), after(board.after(played)), cell(played), verdict(solve(board, played)) {}

    Mark us() const { return before.turn(); }
    Mark them() const { return after.turn(); }
    bool blocks() const { return before.line_cells(them()).contains(cell); }
    bool is_only_safe_move() const {
        return before.legal_cells().several() &&
               losing_cells(before) == before.legal_cells() - cell;
    }

    SmallBoard before;
    SmallBoard after;
    Cell cell;
    Verdict verdict;
};

Reason because_of_all(Why why, CellSet cells) {
    Reason reason{why};
    reason.spots.append(cells);
    return reason;
}

Reason counting(Reason reason, int count) {
    reason.count = count;
    return reason;
}

/// Where the side that has just moved would win, if it gets another move.
CellSet threats(const SmallBoard& board) {
    const bool in_time =
        board.moves_until_limit().value_or(2) >= 2 && board.empty_cells().several();
    return in_time ? board.line_cells(other(board.turn())) : CellSet{};
}

/// The moves that make two threats and leave the opponent no win of their own.
CellSet fork_cells(const SmallBoard& board) {
    CellSet forks;
    for (const Cell cell : board.legal_cells()) {
        const SmallBoard next = board.after(cell);
        if (!next.outcome() && threats(next).several() && next.line_cells(next.turn()).empty()) {
            forks |= cell;
        }
    }
    return forks;
}

/// The mover's oldest mark, if it is all that holds back the opponent's line.
std::optional<Cell> vanishing_blocker(const SmallBoard& board) {
    const std::optional<Cell> oldest = board.next_to_vanish(board.turn());
    if (!oldest || board.outcome()) {
        return std::nullopt;
    }
    const SmallBoard next = board.after(board.empty_cells().lowest());
    return next.line_cells(next.turn()).contains(*oldest) ? oldest : std::nullopt;
}

Cell best_cell(const SmallBoard& board) {
    const std::vector<RatedMove> moves = solve_moves(board);
    const auto rank = [](const RatedMove& rated) { return rated.verdict.rank(); };
    return std::ranges::max_element(moves, {}, rank)->move.cell();
}

bool line_is_possible(const SmallBoard& board) {
    if (board.outcome()) {
        return board.outcome() != Outcome::draw;
    }
    for (const Cell cell : board.legal_cells()) {
        if (line_is_possible(board.after(cell))) {
            return true;
        }
    }
    return false;
}

Reason why_it_wins(const Step& step) {
    const CellSet threatened = threats(step.after);
    if (threatened.several()) {
        return because_of_all(step.blocks() ? Why::blocks_and_forks : Why::forks, threatened);
    }
    if (const std::optional<Cell> blocker = vanishing_blocker(step.after)) {
        return because(Why::their_blocker_vanishes, *blocker);
    }
    if (step.blocks()) {
        return because(Why::blocks);
    }
    if (!threatened.empty()) {
        const Cell reply = threatened.lowest();
        const CellSet forks = fork_cells(step.after.after(reply));
        return forks.empty()
                   ? counting(because(Why::forces_then_wins, reply), step.verdict.winner_moves())
                   : because(Why::forces_then_forks, reply, forks.lowest());
    }
    if (step.before.rules() == RuleSet::classic && step.verdict.winner_moves() == 3) {
        return because(Why::prepares_fork);
    }
    return counting(because(Why::forces_win), step.verdict.winner_moves());
}

Reason why_it_draws(const Step& step) {
    if (step.blocks()) {
        return because(Why::blocks);
    }
    const CellSet their_forks = fork_cells(step.before.passed());
    if (const CellSet threatened = threats(step.after); !threatened.empty()) {
        for (const Cell trap : their_forks - threatened - step.cell) {
            if (threats(step.after.after(trap)).several()) {
                return because(Why::distracts, threatened.lowest(), trap);
            }
        }
        return because(Why::forces_reply, threatened.lowest());
    }
    if (!their_forks.empty()) {
        return because(Why::stops_fork, their_forks.lowest());
    }
    if (step.is_only_safe_move()) {
        return because(Why::only_safe);
    }
    if (step.before.rules() == RuleSet::classic && !line_is_possible(step.after)) {
        return because(Why::nobody_can_win);
    }
    const CellSet traps = losing_cells(step.after);
    // Whichever list is shorter.
    if (const CellSet safe = step.after.legal_cells() - traps; safe.size() < traps.size()) {
        return because_of_all(Why::leaves_few_replies, safe);
    }
    return traps.empty() ? because(Why::keeps_draw) : because_of_all(Why::sets_trap, traps);
}

Reason why_it_loses(const Step& step) {
    if (const CellSet wins = step.after.line_cells(step.them()); !wins.empty()) {
        if (const std::optional<Cell> blocker = vanishing_blocker(step.before)) {
            return because(Why::our_blocker_vanishes, *blocker);
        }
        return because(step.blocks() ? Why::blocks_one_of_two : Why::allows_win, wins.lowest());
    }
    const Cell reply = best_cell(step.after);
    if (step.blocks()) {
        return because(Why::blocks_in_vain, reply);
    }
    const SmallBoard later = step.after.after(reply);
    const CellSet threatened = threats(later);
    if (threatened.several()) {
        return because(Why::allows_fork, reply);
    }
    if (const std::optional<Cell> blocker = vanishing_blocker(later)) {
        return because(Why::allows_waiting_line, reply, *blocker);
    }
    if (!threatened.empty() && !fork_cells(later.after(threatened.lowest())).empty()) {
        return because(Why::allows_forcing, reply, threatened.lowest());
    }
    return counting(because(Why::allows_forced_win, reply), step.verdict.winner_moves());
}

bool is_mirrored(const Step& step) {
    CellSet mirror = centre;
    for (const Cell cell : step.after.cells_of(step.them())) {
        mirror |= cell.opposite();
    }
    return !step.after.cells_of(step.them()).contains(centre) &&
           step.after.cells_of(step.us()) == mirror;
}

Reason why_in_misere(const Step& step) {
    if (step.verdict.worth == Worth::win) {
        return step.verdict.plies == 2
                   ? because_of_all(Why::leaves_only_lines, step.after.empty_cells())
                   : because(Why::outlasts);
    }
    if (step.verdict.worth == Worth::loss) {
        return because(step.verdict.plies == 3 ? Why::allows_only_lines : Why::runs_out,
                       best_cell(step.after));
    }
    if (step.before.empty_cells() == all_cells) {
        return because(Why::takes_centre);
    }
    if (is_mirrored(step) && step.cell != centre) {
        return because(Why::mirrors, step.cell.opposite());
    }
    if (step.is_only_safe_move()) {
        return because(Why::only_safe);
    }
    const CellSet safe = step.after.empty_cells() - step.after.line_cells(step.us());
    return safe.several() ? counting(because(Why::stays_safe), safe.size())
                          : because(Why::keeps_draw);
}

} // namespace

Reason explain(const SmallBoard& board, Cell cell) {
    const Step step(board, cell);
    if (const std::optional<Outcome> outcome = step.after.outcome()) {
        if (outcome == Outcome::draw) {
            return because(Why::ends_in_draw);
        }
        return because(outcome == win_for(step.us()) ? Why::wins_now : Why::completes_line);
    }
    if (board.rules() == RuleSet::misere) {
        return why_in_misere(step);
    }
    if (const CellSet ours = board.line_cells(step.us()); !ours.empty()) {
        const CellSet theirs = step.after.line_cells(step.them());
        return theirs.empty() ? because(Why::passes_up_win, ours.lowest())
                              : because(Why::passes_up_and_allows, ours.lowest(), theirs.lowest());
    }
    if (step.verdict.worth == Worth::draw) {
        return why_it_draws(step);
    }
    return step.verdict.worth == Worth::win ? why_it_wins(step) : why_it_loses(step);
}

} // namespace ttt
