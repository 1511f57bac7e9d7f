// Does errands against the store, many to one write.
#pragma once

#include "server/errand.hpp"
#include "server/room_store.hpp"

#include <ostream>

namespace ttt::server {

/// It keeps no room between two batches, so any server can answer any request.
class Clerk {
public:
    Clerk(RoomStore& store, std::size_t most_rooms, std::ostream& log)
        : store_(store), most_rooms_(most_rooms), log_(log) {}

    /// Call this at least every `Pulse::interval`, with no errands if there are none. Whatever the
    /// receipts say was done has been stored.
    Batch work(std::vector<Errand> errands, Date now);

private:
    struct OpenRoom;
    using Places = std::vector<std::size_t>;

    void beat(Date now);
    /// Returns the errands whose rooms another server has changed meanwhile.
    Places attempt(Batch& batch, const Places& wanted, Date now);
    void answer_unstored(Batch& batch, const Places& wanted, Date now);
    std::vector<OpenRoom> open_rooms(const Batch& batch, const Places& wanted, Date now);
    Receipt run(const Errand& errand, OpenRoom& open, Date now);
    std::optional<Denied> change(const Errand& errand, Room& room, Date now) const;
    Snapshot snapshot_of(const Room& room, Date now) const;
    void note_trouble(std::string_view cause);

    RoomStore& store_;
    std::size_t most_rooms_;
    std::ostream& log_;
    Pulse pulse_;
    /// By this machine's clock. Nothing when the store has failed since.
    std::optional<Date> beaten_at_;
    /// How far the service's clock is ahead of this machine's.
    std::chrono::milliseconds skew_{0};
    bool touches_all_ = false;
    bool is_in_trouble_ = false;
};

} // namespace ttt::server
