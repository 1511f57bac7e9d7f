// A look into each room that has an unfinished game, to learn where it is the player's turn.
#pragma once

#include "live/room_connection.hpp"
#include "store/store.hpp"

#include <list>

namespace ttt {

class RoomCheck {
public:
    /// Asks each once. Nobody in a room sees it.
    RoomCheck(Courier& courier, Store& store);

    /// Saves what has come. Never waits.
    void poll(ClockTime now);
    bool is_done() const { return looks_.empty(); }
    /// Of the last server that could not be asked.
    const std::optional<std::pair<Outage, RoomLink>>& failure() const { return failure_; }

private:
    struct Look {
        RoomConnection connection;
        Mark seat;
    };

    Store& store_;
    Person player_ = store_.playing();
    std::list<Look> looks_;
    std::optional<std::pair<Outage, RoomLink>> failure_;
};

} // namespace ttt
