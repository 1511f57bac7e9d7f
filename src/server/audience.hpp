// The streams that this server holds, by room.
#pragma once

#include "server/caller.hpp"
#include "server/errand.hpp"
#include "server/limits.hpp"

#include <list>

namespace ttt::server {

/// Passes each state on, keeps the stored presence in step with the streams, and has a room looked
/// at when its clock runs out.
class Audience {
public:
    explicit Audience(std::function<void(Errand)> submit) : submit_(std::move(submit)) {}

    std::size_t streams_of(const std::string& address) const { return streams_.of(address); }

    /// Call as an errand for `events` is submitted, so that no change slips in before its stream.
    void expect(const Errand& errand);
    /// Call with every errand that has been done. It starts the stream that one has asked for.
    void take(const Errand& errand, const Receipt& receipt, Date now);
    /// Someone else has changed that room, or with nothing, maybe any.
    void look_again(const std::optional<std::string>& room, Date now);
    void tick(Date now);

private:
    struct Watcher {
        std::unique_ptr<EventStream> stream;
        std::optional<Mark> seat;
        std::string address;
    };
    struct Watched {
        std::list<Watcher> watchers{};
        Per<Mark, std::size_t> streams_of_seat{};
        /// The one sent last, without its text.
        Snapshot last{};
        /// Errands for new streams, and the server's own, that are under way.
        std::size_t awaited = 0;
        /// While nothing can be stored, one of those would only lead to the next.
        Date rests_until{};
        Date beaten_at{};
    };
    using Rooms = std::unordered_map<std::string, Watched>;

    void add(Watched& watched, const Errand& errand, const Receipt& receipt);
    void send_errand(Rooms::iterator room, Errand::Kind kind);
    /// Does whatever that room needs next. It may be erased.
    void tend(Rooms::iterator room);

    std::function<void(Errand)> submit_;
    Rooms rooms_;
    Census streams_;
    Date now_;
};

} // namespace ttt::server
