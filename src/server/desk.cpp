// Hands the clerk whatever has gathered.
#include "server/desk.hpp"

#include <utility>

namespace ttt::server {

void Desk::submit(Errand errand) {
    {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(errand));
    }
    wake_.notify_one();
}

void Desk::close() {
    {
        const std::scoped_lock lock(mutex_);
        is_closing_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void Desk::run() {
    // A longer batch would make the pulse miss a beat.
    constexpr std::ptrdiff_t most_at_once = 2000;
    for (bool is_last = false; !is_last;) {
        std::unique_lock lock(mutex_);
        wake_.wait_for(lock, Pulse::interval, [this] { return is_closing_ || !waiting_.empty(); });
        const auto end = waiting_.begin() + std::min(std::ssize(waiting_), most_at_once);
        std::vector<Errand> errands(std::move_iterator(waiting_.begin()), std::move_iterator(end));
        waiting_.erase(waiting_.begin(), end);
        is_last = is_closing_ && waiting_.empty();
        lock.unlock();
        deliver_(clerk_.work(std::move(errands), current_date()));
    }
}

} // namespace ttt::server
