// HTTP requests that never hold up a frame. Each system has its own courier_*.cpp.
#pragma once

#include "room/news.hpp"

#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace ttt {

struct WebRequest {
    std::string url;
    /// With one it is a POST of JSON, and otherwise a GET.
    std::optional<std::string> body{};
    /// For the Authorization header, unless it is empty.
    std::string secret{};
};

/// What has come of a request since it was last looked at.
struct Delivery {
    /// Zero until the answer has begun.
    int status = 0;
    std::string bytes{};
    bool is_over = false;
    std::optional<Outage> failure{};
};

/// Any thread may add to it.
class Inbox {
public:
    /// Far more than any state, so that no server can fill the memory.
    static constexpr std::size_t most_bytes = std::size_t{256} * 1024;

    explicit Inbox(std::function<void()> wake) : wake_(std::move(wake)) {}

    void add(const Delivery& more) {
        const std::scoped_lock lock(mutex_);
        if (held_.is_over) {
            return;
        }
        const bool fits = held_.bytes.size() + more.bytes.size() <= most_bytes;
        held_.status = std::max(held_.status, more.status);
        held_.bytes.append(fits ? more.bytes : "");
        held_.is_over = more.is_over || !fits;
        held_.failure = fits ? more.failure : Outage::not_a_server;
        wake_();
    }
    void end(std::optional<Outage> failure = {}) { add({.is_over = true, .failure = failure}); }
    /// Nothing more comes in, and nobody is woken.
    void close() {
        const std::scoped_lock lock(mutex_);
        held_.is_over = true;
    }

    /// A stream's bytes are taken as they come, and any other answer's when it is whole.
    Delivery take(bool is_stream) {
        const std::scoped_lock lock(mutex_);
        return {held_.status, is_stream || held_.is_over ? std::exchange(held_.bytes, {}) : "",
                held_.is_over, held_.failure};
    }

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    Delivery held_;
};

/// It checks certificates, follows no redirect and keeps no cookie. Until its first request it
/// loads nothing and starts no thread.
class Courier {
public:
    using Cancel = std::function<void()>;

    /// `wake` is called, on any thread, whenever something has come.
    explicit Courier(std::function<void()> wake = [] {}) : wake_(std::move(wake)) {}
    Courier(const Courier&) = delete;
    Courier& operator=(const Courier&) = delete;
    virtual ~Courier() = default;

private:
    friend class Call;

    virtual Cancel start(const WebRequest& request, std::shared_ptr<Inbox> inbox) = 0;

    std::function<void()> wake_;
};

std::unique_ptr<Courier> system_courier(std::function<void()> wake);

/// A request on its way. Dropping it hangs up.
class Call {
public:
    Call(Courier& courier, const WebRequest& request)
        : inbox_(std::make_shared<Inbox>(courier.wake_)), cancel_(courier.start(request, inbox_)) {}
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() {
        inbox_->close();
        cancel_();
    }

    Delivery take(bool is_stream) { return inbox_->take(is_stream); }

private:
    std::shared_ptr<Inbox> inbox_;
    Courier::Cancel cancel_;
};

} // namespace ttt
