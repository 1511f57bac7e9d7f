// A review on its way.
#pragma once

#include "coach/line.hpp"
#include "coach/review.hpp"

namespace ttt {

/// Glances at every position from the last backwards, takes a longer look at those that the turning
/// points rest on, tries the other mistakes' better moves, and plays out the wins that mistakes
/// gave away. The answer depends on no clock.
class Study {
public:
    Study(Coach coach, const Game& game) : coach_(coach), review_(game) {}

    const Review& review() const { return review_; }
    bool is_done() const { return is_judged_ && lines_.empty(); }

    /// Takes the answers that have come and asks the next question. It never waits.
    void advance();
    /// Drops the question that is under way, until the next `advance`.
    void pause();
    /// Waits for all of it.
    const Review& finish();

private:
    void ask();
    bool ask_again();
    bool try_better_move();
    void take(const Analysis& analysis);
    void start_lines();
    void take_line();

    Coach coach_;
    Review review_;
    Pending<Analysis> asked_;
    std::size_t asked_index_ = 0;
    /// Set if the question is about the position after this move, in place of the one played.
    std::optional<Move> asked_move_;
    std::vector<std::size_t> looked_at_twice_;
    std::vector<std::pair<std::size_t, Move>> tried_;
    bool is_judged_ = false;
    /// Each with its mistake's index. The last is being worked out.
    std::vector<std::pair<std::size_t, Line>> lines_;
};

} // namespace ttt
