#include "base/worker.hpp"

namespace ttt {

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

void Worker::run(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, closing, [this] { return !jobs_.empty(); })) {
        const std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
        lock.lock();
    }
}

} // namespace ttt
