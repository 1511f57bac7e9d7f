// Has jobs done away from the frame: the opponent's moves, hints, review and puzzles.
#pragma once

#include "base/worker.hpp"
#include "coach/job.hpp"

#include <chrono>
#include <memory>

namespace ttt {

/// How hard the Ultimate search works at each task.
struct Effort {
    std::chrono::milliseconds master_time{1000};
    std::uint64_t hint_nodes = 200'000;
    std::uint64_t review_nodes = 30'000;
};

/// Answers requests in the order of asking. Each system has its own implementation.
class Thinker {
public:
    explicit Thinker(Worker::Mode mode, Effort effort = {});
    ~Thinker();

    const Effort& effort() const { return effort_; }

    Pending<Move> ask(const MoveRequest& request);
    Pending<Analysis> ask(const AnalysisRequest& request);
    Pending<Proof> ask(const ProofRequest& request);

private:
    struct Backend;

    Effort effort_;
    std::unique_ptr<Backend> backend_;
};

} // namespace ttt
