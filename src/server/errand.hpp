// What goes from the thread that has the sockets to the one that has the store, and back.
#pragma once

#include "server/room.hpp"

#include <memory>

namespace ttt::server {

class Caller;

struct Errand {
    enum class Kind : std::uint8_t { request, presence, health };

    Kind kind = Kind::request;
    std::string room{};
    RoomRequest request{};
    /// Empty without a secret.
    std::string key{};
    Date received_at{};
    /// For `presence`: the seats that this server has streams of.
    Per<Mark, bool> seats_here{};
    /// Null for the server's own. Only the sockets' thread touches it.
    std::shared_ptr<Caller> caller{};
    std::string address{};
};

/// A room as it stood after an errand.
struct Snapshot {
    std::int64_t revision = 0;
    std::string json{};
    /// Of the move in hand: as stored, and when this server should look whether it has passed.
    std::optional<Date> deadline{};
    std::optional<Date> look_at{};
    /// The seats that it has as present through this server.
    Per<Mark, bool> seats_here{};
};

struct Receipt {
    std::optional<Denied> denied{};
    std::optional<Mark> seat{};
    /// Also with a refusal, if there is such a room.
    std::optional<Snapshot> room{};
};

struct Batch {
    std::vector<Errand> errands;
    /// One for each errand.
    std::vector<Receipt> receipts{};
    /// A server has gone, or the service has been down, which may change any room.
    bool touches_all = false;
};

} // namespace ttt::server
