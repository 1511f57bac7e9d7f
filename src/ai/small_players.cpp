// What each level looks at, and overlooks, on a 3×3 board.
#include "ai/small_players.hpp"

#include "ai/solver.hpp"

#include <limits>

namespace ttt {
namespace {

CellSet preferring(CellSet liked, CellSet cells) {
    return (cells & liked).empty() ? cells : cells & liked;
}

CellSet blocking_cells(const SmallBoard& board) {
    return board.rules() == RuleSet::misere ? CellSet{} : board.line_cells(other(board.turn()));
}

/// Misère: the cells that make no line, if there are any.
CellSet safe_cells(const SmallBoard& board) {
    return preferring(all_cells - board.line_cells(board.turn()), board.empty_cells());
}

Cell easy(const SmallBoard& board, Random& random) {
    if (board.rules() == RuleSet::misere) {
        return random.pick(random.chance(0.5F) ? board.empty_cells() : safe_cells(board));
    }
    if (const CellSet wins = board.line_cells(board.turn()); !wins.empty()) {
        return random.pick(wins);
    }
    const CellSet blocks = blocking_cells(board);
    return random.pick(
        preferring(random.chance(0.5F) ? blocks : all_cells - blocks, board.empty_cells()));
}

/// The textbook player: win, block, a corner, the centre, a side.
Cell medium(const SmallBoard& board, Random& random) {
    if (board.rules() == RuleSet::misere) {
        return random.pick(safe_cells(board));
    }
    for (const CellSet urgent : {board.line_cells(board.turn()), blocking_cells(board)}) {
        if (!urgent.empty()) {
            return urgent.lowest();
        }
    }
    return random.pick(preferring(centre, preferring(corners, board.empty_cells())));
}

/// The best moves for a player who sees only `horizon` moves ahead, counting both sides'.
CellSet best_within(const SmallBoard& board, int horizon) {
    CellSet best;
    float best_rank = std::numeric_limits<float>::lowest();
    for (const auto& [move, verdict] : solve_moves(board)) {
        const float rank = (verdict.plies <= horizon ? verdict : Verdict::draw()).rank();
        if (rank > best_rank) {
            best_rank = rank;
            best = {};
        }
        if (rank == best_rank) {
            best |= move.cell();
        }
    }
    // Blocking one of two threats saves nothing, but ignoring both would look like a fault.
    return preferring(blocking_cells(board), best);
}

Cell hard(const SmallBoard& board, Random& random) {
    constexpr int own_fork = 3;
    constexpr int two_turns = 4;
    constexpr int three_turns = 6;
    if (board.rules() == RuleSet::misere) {
        return random.pick(best_within(board, two_turns));
    }
    // Its slips are a person's: now and then it looks less far ahead.
    const float attention = random.fraction();
    if (attention < 0.1F) {
        return random.pick(best_within(board, own_fork));
    }
    return random.pick(best_within(board, attention < 0.3F ? two_turns : three_turns));
}

Cell master(const SmallBoard& board, Random& random) {
    // A lottery among the best moves, with more tickets for those that leave more ways to lose.
    std::vector<Cell> tickets;
    for (const Cell cell : best_within(board, std::numeric_limits<int>::max())) {
        const auto traps = static_cast<std::size_t>(losing_cells(board.after(cell)).size());
        tickets.insert(tickets.end(), 1 + traps * traps, cell);
    }
    return tickets[random.below(tickets.size())];
}

} // namespace

Cell choose_cell(const SmallBoard& board, Level level, Random& random) {
    constexpr Per<Level, Cell (*)(const SmallBoard&, Random&)> players{
        {easy, medium, hard, master}};
    return players[level](board, random);
}

} // namespace ttt
