// The Thinker in a Web Worker, which runs coach/main_web.cpp. Threads would need headers that
// static hosts do not send.
#include "base/page_web.hpp"
#include "coach/thinker.hpp"

#include <emscripten/bind.h>

#include <map>

namespace ttt {
namespace {

/// The worker knows a job only by this.
using JobNumber = int;

struct Job {
    using Deliver = std::function<void(std::string_view answer)>;

    Job(Deliver how, const std::stop_token& dropped, std::function<void()> forget)
        : deliver(std::move(how)), when_dropped(dropped, std::move(forget)) {}

    Deliver deliver;
    std::stop_callback<std::function<void()>> when_dropped;
};

std::map<JobNumber, Job> unanswered;
JobNumber last_number = 0;

void drop(JobNumber number) {
    page::part("thinker").call<void>("drop", number);
    unanswered.erase(number);
}

void take_answer(JobNumber number, const std::string& answer) {
    // It may have been dropped while its answer was on the way.
    if (const auto job = unanswered.extract(number)) {
        job.mapped().deliver(answer);
    }
}

template <class Answer>
Pending<Answer> send(const JobRunner::Request& request, Answer (*read)(std::string_view)) {
    const JobNumber number = ++last_number;
    const auto promise = std::make_shared<std::promise<Answer>>();
    const std::stop_source stop;
    unanswered.try_emplace(
        number, [promise, read](std::string_view answer) { promise->set_value(read(answer)); },
        stop.get_token(), [number] { drop(number); });
    page::part("thinker").call<void>("ask", number, page::to_bytes(std::span(&request, 1)));
    return {promise->get_future(), stop};
}

} // namespace

/// The page has one worker, whoever asks.
struct Thinker::Backend {};

Thinker::Thinker(Worker::Mode /*mode*/, Effort effort) : effort_(effort) {}

Thinker::~Thinker() = default;

Pending<Move> Thinker::ask(const MoveRequest& request) {
    return send<Move>(request,
                      [](std::string_view answer) { return page::from_bytes<Move>(answer).at(0); });
}

Pending<Analysis> Thinker::ask(const AnalysisRequest& request) {
    return send<Analysis>(request, [](std::string_view answer) {
        return Analysis{page::from_bytes<Advice>(answer)};
    });
}

Pending<Proof> Thinker::ask(const ProofRequest& request) {
    return send<Proof>(
        request, [](std::string_view answer) { return page::from_bytes<Proof>(answer).at(0); });
}

EMSCRIPTEN_BINDINGS(thinker) {
    emscripten::function("takeAnswer", take_answer);
}

} // namespace ttt
