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

/// A small child, who is pleased with any line and seldom looks at the other side's.
Cell beginner(const SmallBoard& board, Random& random) {
    const CellSet lines = board.line_cells(board.turn());
    if (!lines.empty() && random.chance(board.rules() == RuleSet::misere ? 0.35F : 0.5F)) {
        return random.pick(lines);
    }
    const CellSet unseen = random.chance(0.5F) ? blocking_cells(board) : CellSet();
    return random.pick(preferring(all_cells - unseen, board.empty_cells()));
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

/// Counted in both sides' moves.
constexpr int own_fork = 3;
constexpr int two_turns = 4;
constexpr int three_turns = 6;
constexpr int five_turns = 10;
constexpr int to_the_end = std::numeric_limits<int>::max();

/// The strong levels slip as a person does: now and then they look less far ahead.
struct Attention {
    /// How often it sees only its own forks, and how often no more than two turns.
    float careless;
    float hasty;
    int usual_horizon;

    int horizon(Random& random) const {
        const float mood = random.fraction();
        if (mood < careless) {
            return own_fork;
        }
        return mood < hasty ? two_turns : usual_horizon;
    }
};

/// A lottery, with more tickets for the moves that leave more ways to lose.
Cell trickiest(const SmallBoard& board, CellSet cells, Random& random) {
    std::vector<Cell> tickets;
    for (const Cell cell : cells) {
        const auto traps = static_cast<std::size_t>(losing_cells(board.after(cell)).size());
        tickets.insert(tickets.end(), 1 + traps * traps, cell);
    }
    return tickets[random.below(tickets.size())];
}

Cell hard(const SmallBoard& board, Random& random) {
    constexpr Attention attention{0.1F, 0.3F, three_turns};
    const bool is_misere = board.rules() == RuleSet::misere;
    return random.pick(best_within(board, is_misere ? two_turns : attention.horizon(random)));
}

Cell expert(const SmallBoard& board, Random& random) {
    constexpr Attention attention{0.05F, 0.18F, three_turns};
    return trickiest(board, best_within(board, attention.horizon(random)), random);
}

Cell champion(const SmallBoard& board, Random& random) {
    constexpr Attention attention{0.02F, 0.08F, five_turns};
    return trickiest(board, best_within(board, attention.horizon(random)), random);
}

Cell master(const SmallBoard& board, Random& random) {
    return trickiest(board, best_within(board, to_the_end), random);
}

} // namespace

Cell choose_cell(const SmallBoard& board, Level level, Random& random) {
    constexpr Per<Level, Cell (*)(const SmallBoard&, Random&)> players{
        {beginner, easy, medium, hard, expert, champion, master}};
    return players[level](board, random);
}

} // namespace ttt
