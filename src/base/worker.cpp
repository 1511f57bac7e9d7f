// The worker's thread and its queue.
#include "base/worker.hpp"

#include <algorithm>
#include <utility>

namespace ttt {

/// MinGW's condition variables can lose a wake-up, which must not leave the thread asleep for good.
constexpr std::chrono::milliseconds longest_sleep{500};

Worker::Worker(Mode mode) {
    if (mode == Mode::background) {
        thread_ = std::jthread([this](const std::stop_token& closing) { run(closing); });
    }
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

void Worker::run(const std::stop_token& closing) {
    const auto has_job = [this] { return !jobs_.empty(); };
    for (;;) {
        std::unique_lock lock(mutex_);
        std::function<void()> job;
        const Clock::time_point latest = Clock::now() + longest_sleep;
        if (wake_.wait_until(lock, closing, alarm_ ? std::min(alarm_at_, latest) : latest,
                             has_job)) {
            job = std::move(jobs_.front());
            jobs_.pop_front();
        } else if (closing.stop_requested()) {
            return;
        } else if (alarm_ && Clock::now() >= alarm_at_) {
            job = std::exchange(alarm_, {});
        } else {
            continue;
        }
        lock.unlock();
        job();
    }
}

} // namespace ttt
