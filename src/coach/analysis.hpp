// Judging and explaining every move of a position.
#pragma once

#include "ai/search.hpp"
#include "coach/reason.hpp"
#include "rules/position.hpp"

#include <optional>
#include <vector>

namespace ttt {

struct Advice {
    Move move;
    Verdict verdict;
    Reason reason;
};

/// Every legal move of a position, best first.
struct Analysis {
    std::vector<Advice> moves;

    const Advice& best() const { return moves.front(); }
    /// Null for a move that is not legal.
    const Advice* find(Move move) const;
    /// The best move's, except that a draw is not proven best while another move is open.
    Verdict worth() const;
    /// With a better verdict on one move. Among equals, that move comes first.
    Analysis corrected(const Position& position, RatedMove known) const;
};

/// An analysis in the making. The game must not be over. The search, which is borrowed until the
/// answer comes, and its budget matter only in Ultimate.
class Analyser {
public:
    Analyser(const Position& position, Search& search, const Budget& budget);

    /// Does one slice of the work. The last slice gives the answer.
    std::optional<Analysis> resume();

private:
    Position position_;
    Search& search_;
    /// Empty until the search is over.
    std::vector<RatedMove> rated_;
    /// How many of those have had their proof shortened.
    std::size_t shortened_ = 0;
};

} // namespace ttt
