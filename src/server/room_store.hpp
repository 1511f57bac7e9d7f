// Where rooms are kept: in a SQLite file, or in a Redis that several servers share.
#pragma once

#include "server/room.hpp"

#include <filesystem>
#include <functional>
#include <memory>

namespace ttt::server {

/// How the whole service is doing.
struct Pulse {
    static constexpr std::chrono::milliseconds interval{500};
    /// With no beat for so long, a server counts as gone, and the service as having been down.
    static constexpr std::chrono::milliseconds longest_gap{1500};

    /// By the one clock that all servers go by.
    Date now{};
    Date up_since{};
    std::set<ServerId> servers{};
    std::size_t rooms = 0;
};

struct StoredRoom {
    std::string id;
    /// Zero for a room that is not there.
    std::int64_t revision = 0;
    std::string text{};
};

struct RoomUpdate {
    StoredRoom room;
    /// The one that was read.
    std::int64_t from_revision;
    Date expires_at;
};

/// Any call throws std::runtime_error, with the cause, if it fails. One thread at a time uses it.
class RoomStore {
public:
    explicit RoomStore(ServerId self) : self_(self) {}
    RoomStore(const RoomStore&) = delete;
    RoomStore& operator=(const RoomStore&) = delete;
    virtual ~RoomStore() = default;

    ServerId self() const { return self_; }

    /// Says that this server is running.
    virtual Pulse beat(Date now) = 0;
    /// Fills in those that are there.
    virtual void read(std::span<StoredRoom> rooms) = 0;
    /// Returns once they would outlast a power cut: for each, false if another server has changed
    /// it since it was read. With no updates it still proves that it could write.
    virtual std::vector<bool> write(std::span<const RoomUpdate> updates) = 0;

private:
    ServerId self_;
};

ServerId new_server_id();

/// With an empty path, it is in memory.
std::unique_ptr<RoomStore> open_sqlite_store(const std::filesystem::path& file);

/// `on_change` is called on another thread, with a room that another server has changed, or with
/// nothing if any may have been.
using ChangeListener = std::function<void(const std::optional<std::string>&)>;
std::unique_ptr<RoomStore> open_redis_store(std::string_view url, ChangeListener on_change);

} // namespace ttt::server
