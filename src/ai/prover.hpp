// An exhaustive search for forced wins of a given length, in any rule set.
#pragma once

#include "ai/budget.hpp"
#include "rules/position.hpp"

namespace ttt {

/// Lengths count the winner's own moves. Every question is answered "no" once the budget is spent,
/// so a "yes" is always a proof.
class Prover {
public:
    explicit Prover(Budget budget = {}) : budget_(std::move(budget)) {}

    /// Both are asked of the side to move. Only the second takes a game that is over.
    bool wins_within(const Position& position, int moves);
    bool loses_within(const Position& position, int moves);

    /// The fewest moves that the side to move wins in, if that is at most `most`.
    std::optional<int> quickest_win(const Position& position, int most);
    /// Every move that wins within so many, itself included.
    MoveList winning_moves(const Position& position, int moves);

    bool is_spent() const { return is_spent_; }

private:
    bool spend() { return is_spent_ = is_spent_ || budget_.spent_after(++nodes_); }

    Budget budget_;
    std::uint64_t nodes_ = 0;
    bool is_spent_ = false;
};

} // namespace ttt
