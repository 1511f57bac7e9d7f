// The clerk on a thread of its own, so that no socket waits for the disk.
#pragma once

#include "server/clerk.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace ttt::server {

/// Errands that come during one write all share the next.
class Desk {
public:
    /// `deliver` is called on that thread.
    Desk(Clerk& clerk, std::function<void(Batch)> deliver)
        : clerk_(clerk), deliver_(std::move(deliver)), thread_([this] { run(); }) {}
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    ~Desk() { close(); }

    void submit(Errand errand);
    /// Waits for those that were submitted. Later ones are never done.
    void close();

private:
    void run();

    Clerk& clerk_;
    std::function<void(Batch)> deliver_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<Errand> waiting_;
    bool is_closing_ = false;
    std::thread thread_;
};

} // namespace ttt::server
