// The worker's thread and its queue.
#include "base/worker.hpp"

#include <utility>

namespace ttt {

Worker::Worker(Mode mode) {
    if (mode == Mode::background) {
        thread_ = std::jthread([this] { run(); });
    }
}

Worker::~Worker() {
    const std::scoped_lock lock(mutex_);
    is_closing_ = true;
    wake_.notify_one();
}

void Worker::post(std::function<void()> job) {
    if (!thread_.joinable()) {
        job();
        return;
    }
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    wake_.notify_one();
}

void Worker::finish_jobs() {
    ask([](const std::stop_token&) { return true; }).wait();
}

void Worker::set_alarm(std::chrono::milliseconds delay, std::function<void()> job) {
    alarm_ = std::move(job);
    alarm_at_ = Clock::now() + delay;
}

void Worker::run_alarm_if_due() {
    if (!thread_.joinable() && alarm_ && Clock::now() >= alarm_at_) {
        std::exchange(alarm_, {})();
    }
}

void Worker::run() {
    while (const std::function<void()> job = next_job()) {
        job();
    }
}

std::function<void()> Worker::next_job() {
    const auto has_news = [this] { return is_closing_ || !jobs_.empty(); };
    std::unique_lock lock(mutex_);
    if (alarm_ && !wake_.wait_until(lock, alarm_at_, has_news)) {
        return std::exchange(alarm_, {});
    }
    wake_.wait(lock, has_news);
    if (jobs_.empty()) {
        return {};
    }
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
}

} // namespace ttt
