// The Thinker on a thread.
#include "coach/thinker.hpp"

namespace ttt {

struct Thinker::Backend {
    explicit Backend(Worker::Mode mode) : worker(mode) {}

    template <class Answer, class Request>
    Pending<Answer> ask(const Request& request) {
        return worker.ask([this, request](const std::stop_token& dropped) {
            JobRunner& jobs = runner ? *runner : runner.emplace();
            jobs.start(request);
            while (!dropped.stop_requested()) {
                if (std::optional<JobRunner::Answer> answer = jobs.resume()) {
                    return std::get<Answer>(std::move(*answer));
                }
            }
            // Nobody is left to read it.
            return Answer{};
        });
    }

    /// Touched only by the worker's jobs. The first makes it, so that the launch does not.
    std::optional<JobRunner> runner;
    Worker worker;
};

Thinker::Thinker(Worker::Mode mode, Effort effort)
    : effort_(effort), backend_(std::make_unique<Backend>(mode)) {}

Thinker::~Thinker() = default;

Pending<Move> Thinker::ask(const MoveRequest& request) {
    return backend_->ask<Move>(request);
}

Pending<Analysis> Thinker::ask(const AnalysisRequest& request) {
    return backend_->ask<Analysis>(request);
}

Pending<Proof> Thinker::ask(const ProofRequest& request) {
    return backend_->ask<Proof>(request);
}

} // namespace ttt
