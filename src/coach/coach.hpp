// Hints, move values and review, the same for the window, the terminal and the subcommands.
#pragma once

#include "coach/review.hpp"
#include "coach/thinker.hpp"

namespace ttt {

class Coach {
public:
    explicit Coach(Thinker& thinker) : thinker_(thinker) {}

    /// Every move's worth, for a hint or to show on the board.
    Pending<Analysis> advise(const Position& position);
    /// The same, for as long as was asked for.
    Pending<Analysis> advise(const Position& position, std::chrono::milliseconds time);
    /// One position of a review, which has many to get through.
    Pending<Analysis> glance_at(const Position& position);

private:
    Thinker& thinker_;
};

/// The best move. In a lost position it names no cell but its own.
Advice hint_from(const Analysis& analysis);

/// A review on its way, filled in from the last move backwards.
class Study {
public:
    /// The learner's mistakes come first.
    Study(const Game& game, Mark learner) : review_(game), learner_(learner) {}

    const Review& review() const { return review_; }
    /// Nothing until it is certain.
    std::optional<std::size_t> turning_point() const;

    /// Asks for the positions still to do. They stop when this is paused or destroyed.
    void resume(Coach& coach);
    void pause() { asked_.clear(); }
    bool is_waiting() const { return !asked_.empty(); }
    /// Takes the answers that have come, and never waits.
    void collect();

private:
    Review review_;
    Mark learner_;
    /// The last move's first.
    std::deque<Pending<Analysis>> asked_;
};

} // namespace ttt
