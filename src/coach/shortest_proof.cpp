// A depth-first search for wins of a given length.
#include "coach/shortest_proof.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// Both questions answer "no" once the budget is spent, so a "yes" is always a proof.
class Prover {
public:
    explicit Prover(const Budget& budget) : budget_(budget) {}

    bool wins_within(const UltimateBoard& position, int plies) {
        if (position.winning_move()) {
            return true;
        }
        if (plies < 3 || !position.can_still_win(position.turn()) || spent()) {
            return false;
        }
        return std::ranges::any_of(position.legal_moves(), [&](Move move) {
            return loses_within(position.after(move), plies - 1);
        });
    }

    bool loses_within(const UltimateBoard& position, int plies) {
        if (const std::optional<Outcome> outcome = position.outcome()) {
            return outcome != Outcome::draw;
        }
        if (plies < 2 || spent()) {
            return false;
        }
        return std::ranges::all_of(position.legal_moves(), [&](Move move) {
            return wins_within(position.after(move), plies - 1);
        });
    }

private:
    bool spent() { return spent_ = spent_ || budget_.spent_after(++nodes_); }

    const Budget& budget_;
    std::uint64_t nodes_ = 0;
    bool spent_ = false;
};

} // namespace

Verdict shortest_proof(const UltimateBoard& position, RatedMove rated, const Budget& budget) {
    const UltimateBoard next = position.after(rated.move);
    const bool wins = rated.verdict.worth == Worth::win;
    Prover prover(budget);
    for (int plies = wins ? 1 : 2; plies < rated.verdict.plies; plies += 2) {
        if (wins ? prover.loses_within(next, plies - 1) : prover.wins_within(next, plies - 1)) {
            return wins ? Verdict::win_in(plies) : Verdict::loss_in(plies);
        }
    }
    return rated.verdict;
}

} // namespace ttt
