// Work done on another thread, and answers that can be dropped.
#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

namespace ttt {

/// An answer on its way. Dropping or replacing it stops the work behind it, so a late answer has
/// nowhere to arrive.
template <class Answer>
class Pending {
public:
    Pending() = default;
    Pending(std::future<Answer> future, std::stop_source stop)
        : future_(std::move(future)), stop_(std::move(stop)) {}
    Pending(Pending&&) noexcept = default;
    Pending(const Pending&) = delete;
    Pending& operator=(const Pending&) = delete;
    ~Pending() { stop_.request_stop(); }

    Pending& operator=(Pending&& replacement) noexcept {
        stop_.request_stop();
        future_ = std::move(replacement.future_);
        stop_ = std::move(replacement.stop_);
        return *this;
    }

    /// From being asked until being taken.
    bool is_waiting() const { return future_.valid(); }

    /// The answer, once, if it comes within `patience`.
    std::optional<Answer> take(std::chrono::milliseconds patience = {}) {
        if (is_waiting() && future_.wait_for(patience) == std::future_status::ready) {
            return future_.get();
        }
        return std::nullopt;
    }

    Answer wait() { return future_.get(); }

private:
    std::future<Answer> future_;
    std::stop_source stop_{std::nostopstate};
};

/// A thread that does jobs in order, and finishes them all before it is destroyed.
class Worker {
public:
    /// `at_once` does each job on the caller's thread: for tests, and where there are no threads.
    enum class Mode : std::uint8_t { background, at_once };

    explicit Worker(Mode mode);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    void post(std::function<void()> job);
    /// Waits for all that were posted.
    void finish_jobs();

    /// For a job to call: leaves one job for later, in place of any that was left before.
    void set_alarm(std::chrono::milliseconds delay, std::function<void()> job);
    /// A thread does this by itself.
    void run_alarm_if_due();

    /// `job` takes a stop token and returns the answer.
    template <class Job>
    auto ask(Job job) {
        using Answer = std::invoke_result_t<Job, std::stop_token>;
        const auto task =
            std::make_shared<std::packaged_task<Answer(std::stop_token)>>(std::move(job));
        const std::stop_source stop;
        Pending<Answer> pending(task->get_future(), stop);
        post([task, token = stop.get_token()] {
            if (!token.stop_requested()) {
                (*task)(token);
            }
        });
        return pending;
    }

private:
    using Clock = std::chrono::steady_clock;

    void run();
    /// Waits for one. Empty once the worker is closing and has done them all.
    std::function<void()> next_job();

    std::mutex mutex_;
    std::condition_variable wake_;
    /// Not a stop token: with MinGW's GCC 12, a wait on one can outlast its stop for good.
    bool is_closing_ = false;
    std::deque<std::function<void()>> jobs_;
    /// Touched only by jobs.
    std::function<void()> alarm_;
    Clock::time_point alarm_at_;
    /// Last, so that it is joined before the rest is destroyed.
    std::jthread thread_;
};

} // namespace ttt
