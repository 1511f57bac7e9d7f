// Asks the prover for each shorter length in turn.
#include "coach/shortest_proof.hpp"

#include "ai/prover.hpp"

namespace ttt {

Verdict shortest_proof(const UltimateBoard& position, RatedMove rated, const Budget& budget) {
    const Position next(position.after(rated.move));
    const bool wins = rated.verdict.worth == Worth::win;
    Prover prover(budget);
    for (int plies = wins ? 1 : 2; plies < rated.verdict.plies; plies += 2) {
        if (wins ? prover.loses_within(next, plies / 2) : prover.wins_within(next, plies / 2)) {
            return wins ? Verdict::win_in(plies) : Verdict::loss_in(plies);
        }
    }
    return rated.verdict;
}

} // namespace ttt
