#pragma once

#include "base/worker.hpp"
#include "coach/analysis.hpp"
#include "match/match.hpp"

#include <chrono>

namespace ttt {

/// How hard the Ultimate search works at each task.
struct Effort {
    std::chrono::milliseconds master_time{1000};
    std::uint64_t hint_nodes = 400'000;
    std::uint64_t review_nodes = 80'000;
};

/// The one worker behind the opponent, hints and review.
class Thinker {
public:
    explicit Thinker(Worker::Mode mode, Effort effort = {}) : effort_(effort), worker_(mode) {}

    /// It must be the computer's turn.
    Pending<Move> computer_move(const Match& match);
    Pending<Analysis> hint(const Position& position);
    Pending<Analysis> review(const Position& position);

private:
    Pending<Analysis> analysis(const Position& position, std::uint64_t nodes);

    Effort effort_;
    /// Touched only by the worker's jobs.
    Search search_;
    /// Apart, so that a hint does not cost master its tree. Both together stay within 128 MiB.
    Search coach_{Network::trained(), SearchTree::default_capacity / 4};
    Worker worker_;
};

} // namespace ttt
