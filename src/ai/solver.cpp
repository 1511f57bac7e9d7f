// Solves each 3×3 rule set once, when it is first asked about.
#include "ai/solver.hpp"

#include <mutex>
#include <unordered_map>

namespace ttt {
namespace {

/// Every position of a rule set, solved backwards from the ends. Working forwards would not do,
/// since vanishing play can cycle.
class Solution {
public:
    explicit Solution(RuleSet rules) {
        Graph graph = explore(rules);
        propagate(graph);
    }

    Verdict operator[](const SmallBoard& board) const { return verdicts_[ids_.at(board.key())]; }

private:
    using Id = std::uint32_t;

    struct Graph {
        std::vector<std::vector<Id>> parents;
        /// For each position, as far as is known yet.
        std::vector<int> moves_not_lost;
        /// Won and lost positions, nearest to the end first.
        std::vector<Id> decided;
    };

    /// Breadth first, which meets every position long before the move limit.
    Graph explore(RuleSet rules) {
        std::vector<SmallBoard> boards{SmallBoard(rules, Mark::x)};
        ids_[boards[0].key()] = 0;
        Graph graph;
        graph.parents.emplace_back();
        for (Id id = 0; id < boards.size(); ++id) {
            const SmallBoard board = boards[id];
            graph.moves_not_lost.push_back(board.legal_cells().size());
            verdicts_.push_back(Verdict::draw());
            if (const auto winner = winner_of(board.outcome().value_or(Outcome::draw))) {
                verdicts_[id] = winner == board.turn() ? Verdict::win_in(0) : Verdict::loss_in(0);
                graph.decided.push_back(id);
            }
            for (const Cell cell : board.legal_cells()) {
                const SmallBoard next = board.after(cell);
                const auto [entry, is_new] = ids_.try_emplace(next.key(), boards.size());
                if (is_new) {
                    boards.push_back(next);
                    graph.parents.emplace_back();
                }
                graph.parents[entry->second].push_back(id);
            }
        }
        return graph;
    }

    /// Taking positions in order of distance makes each win the shortest and each loss the
    /// longest. What is never reached is a draw.
    void propagate(Graph& graph) {
        for (std::size_t next = 0; next < graph.decided.size(); ++next) {
            const Id id = graph.decided[next];
            const Verdict move = verdicts_[id].one_move_earlier();
            for (const Id parent : graph.parents[id]) {
                if (!verdicts_[parent].is_decisive() &&
                    (move.worth == Worth::win || --graph.moves_not_lost[parent] == 0)) {
                    verdicts_[parent] = move;
                    graph.decided.push_back(parent);
                }
            }
        }
    }

    std::unordered_map<std::uint32_t, Id> ids_;
    std::vector<Verdict> verdicts_;
};

const Solution& solution_of(RuleSet rules) {
    static Per<RuleSet, std::once_flag> solved;
    static Per<RuleSet, std::optional<Solution>> solutions;
    std::call_once(solved[rules], [rules] { solutions[rules].emplace(rules); });
    return *solutions[rules];
}

} // namespace

Verdict solve(const SmallBoard& board) {
    const Verdict verdict = solution_of(board.rules())[board];
    const std::optional<int> moves_left = board.moves_until_limit();
    return moves_left && verdict.plies > *moves_left ? Verdict::draw() : verdict;
}

Verdict solve(const SmallBoard& board, Cell cell) {
    return solve(board.after(cell)).one_move_earlier();
}

std::vector<RatedMove> solve_moves(const SmallBoard& board) {
    std::vector<RatedMove> moves;
    for (const Cell cell : board.legal_cells()) {
        moves.push_back({Move(cell), solve(board, cell)});
    }
    return moves;
}

CellSet losing_cells(const SmallBoard& board) {
    CellSet losing;
    for (const Cell cell : board.legal_cells()) {
        if (solve(board, cell).worth == Worth::loss) {
            losing |= cell;
        }
    }
    return losing;
}

} // namespace ttt
