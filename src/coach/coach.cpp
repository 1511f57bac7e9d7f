// How hard the coach thinks about each question, and the order in which it reviews a game.
#include "coach/coach.hpp"

namespace ttt {

Pending<Analysis> Coach::advise(const Position& position) {
    return thinker_.ask(AnalysisRequest{position, thinker_.effort().hint_nodes});
}

Pending<Analysis> Coach::advise(const Position& position, std::chrono::milliseconds time) {
    return thinker_.ask(AnalysisRequest{position, Budget::unlimited, time});
}

Pending<Analysis> Coach::glance_at(const Position& position) {
    return thinker_.ask(AnalysisRequest{position, thinker_.effort().review_nodes});
}

Advice hint_from(const Analysis& analysis) {
    Advice hint = analysis.best();
    if (hint.verdict.worth == Worth::loss) {
        hint.reason.spots = {};
    }
    return hint;
}

std::optional<std::size_t> Study::turning_point() const {
    // Going backwards, the learner's own last mistake is known as soon as it is reached.
    const std::optional<std::size_t> point = review_.turning_point(learner_);
    const bool is_own = point && review_.game().mover_of(*point) == learner_;
    return is_own || review_.is_complete() ? point : std::nullopt;
}

void Study::resume(Coach& coach) {
    pause();
    for (std::size_t index = review_.game().length() - review_.analysed(); index-- > 0;) {
        asked_.push_back(coach.glance_at(review_.game().truncated(index).position()));
    }
}

void Study::collect() {
    while (std::optional<Analysis> analysis = is_waiting() ? asked_.front().take() : std::nullopt) {
        asked_.pop_front();
        review_.add(asked_.size(), std::move(*analysis));
    }
}

} // namespace ttt
