// How hard each question is thought about, the same for the window, the terminal and the
// subcommands.
#pragma once

#include "coach/thinker.hpp"

namespace ttt {

class Coach {
public:
    explicit Coach(Thinker& thinker) : thinker_(&thinker) {}

    /// Every move's worth, for a hint, to show on the board, or where a review is in doubt.
    Pending<Analysis> advise(const Position& position) const {
        return thinker_->ask(AnalysisRequest{position, thinker_->effort().hint_nodes});
    }
    /// The same, for as long as was asked for.
    Pending<Analysis> advise(const Position& position, std::chrono::milliseconds time) const {
        return thinker_->ask(AnalysisRequest{position, Budget::unlimited, time});
    }
    /// One position of a review or a line, which have many to get through.
    Pending<Analysis> glance_at(const Position& position) const {
        return thinker_->ask(AnalysisRequest{position, thinker_->effort().review_nodes});
    }

private:
    Thinker* thinker_;
};

} // namespace ttt
