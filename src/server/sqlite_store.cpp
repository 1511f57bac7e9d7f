// Rooms in one file, for one server.
#include "database/sqlite.hpp"
#include "disk/system.hpp"
#include "server/room_store.hpp"

#include <fstream>

namespace ttt::server {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t application_id = 0x54545452;
constexpr std::int64_t store_version = 1;

constexpr const char* tables = R"(
CREATE TABLE rooms (
    id         TEXT NOT NULL UNIQUE,
    revision   INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    text       TEXT NOT NULL
);
CREATE TABLE health (checks INTEGER NOT NULL);
INSERT INTO health VALUES (0);)";

/// Two servers on one file would not hear of each other's moves.
std::unique_ptr<FolderLock> claim(const fs::path& file) try {
    if (file.empty()) {
        return nullptr;
    }
    create_private_folders(fs::absolute(file).parent_path());
    if (!fs::exists(file) && !std::ofstream(file, std::ios::app)) {
        throw std::system_error(errno, std::generic_category());
    }
    return std::make_unique<FolderLock>(file);
} catch (const std::system_error& error) {
    throw std::runtime_error(error.code() == std::errc::device_or_resource_busy
                                 ? "another server is using it"
                                 : error.code().message());
}

sql::Connection connect(const fs::path& file) {
    sql::Connection connection =
        file.empty() ? sql::Connection::in_memory() : sql::Connection(file);
    const bool is_new = connection.number("SELECT count(*) FROM sqlite_schema") == 0;
    if (!is_new && connection.number("PRAGMA application_id") != application_id) {
        throw std::runtime_error("it is some other database");
    }
    if (connection.number("PRAGMA user_version") > store_version) {
        throw std::runtime_error("a later release has written it");
    }
    connection.run(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    if (is_new) {
        connection.transaction([&] {
            connection.run(tables);
            connection.run("PRAGMA application_id = " + std::to_string(application_id));
            connection.run("PRAGMA user_version = " + std::to_string(store_version));
        });
    }
    return connection;
}

class SqliteStore final : public RoomStore {
public:
    explicit SqliteStore(const fs::path& file)
        : RoomStore(new_server_id()), lock_(claim(file)), connection_(connect(file)) {
        pulse_.servers = {self()};
        pulse_.rooms = static_cast<std::size_t>(connection_.number("SELECT count(*) FROM rooms"));
    }

    Pulse beat(Date now) override {
        if (std::chrono::abs(now - std::exchange(pulse_.now, now)) > Pulse::longest_gap ||
            std::exchange(has_failed_, false)) {
            pulse_.up_since = now;
        }
        try {
            sweep(now);
        } catch (const sql::Error&) {
            // It can wait, since a room that has expired is never shown.
        }
        return pulse_;
    }

    void read(std::span<StoredRoom> rooms) override {
        for (StoredRoom& room : rooms) {
            if (select_.reset().with(room.id).step()) {
                room.revision = select_.number(0).value_or(0);
                room.text = select_.text(1);
            }
        }
        select_.reset();
    }

    std::vector<bool> write(std::span<const RoomUpdate> updates) override {
        const bool had_failed = std::exchange(has_failed_, true);
        connection_.transaction([&] {
            for (const auto& [room, from_revision, expires_at] : updates) {
                (from_revision == 0 ? insert_ : update_)
                    .reset()
                    .with(room.revision, expires_at.time_since_epoch().count(), room.text, room.id)
                    .step();
            }
            if (updates.empty()) {
                connection_.run("UPDATE health SET checks = checks + 1");
            }
        });
        has_failed_ = had_failed;
        pulse_.rooms +=
            static_cast<std::size_t>(std::ranges::count(updates, 0, &RoomUpdate::from_revision));
        return std::vector<bool>(updates.size(), true);
    }

private:
    /// A few rows at each beat, round and round. An index would cost every move another page.
    void sweep(Date now) {
        const std::int64_t first = swept_to_;
        sql::Statement rows = connection_.prepare(
            "SELECT max(rowid), count(*) FILTER (WHERE expires_at < ?) FROM "
            "(SELECT rowid, expires_at FROM rooms WHERE rowid > ? ORDER BY rowid LIMIT 200)");
        const std::int64_t time = now.time_since_epoch().count();
        rows.with(time, first).step();
        swept_to_ = rows.number(0).value_or(0);
        const auto expired = static_cast<std::size_t>(rows.number(1).value_or(0));
        rows.reset();
        if (expired > 0) {
            connection_
                .prepare("DELETE FROM rooms WHERE rowid > ? AND rowid <= ? AND expires_at < ?")
                .with(first, swept_to_, time)
                .step();
            pulse_.rooms -= std::min(expired, pulse_.rooms);
        }
    }

    std::unique_ptr<FolderLock> lock_;
    sql::Connection connection_;
    sql::Statement select_ = connection_.prepare("SELECT revision, text FROM rooms WHERE id = ?");
    sql::Statement insert_ = connection_.prepare(
        "INSERT INTO rooms (revision, expires_at, text, id) VALUES (?, ?, ?, ?)");
    sql::Statement update_ =
        connection_.prepare("UPDATE rooms SET revision = ?, expires_at = ?, text = ? WHERE id = ?");
    Pulse pulse_;
    bool has_failed_ = false;
    std::int64_t swept_to_ = 0;
};

} // namespace

ServerId new_server_id() {
    return ServerId{static_cast<std::int64_t>(new_game_id())};
}

std::unique_ptr<RoomStore> open_sqlite_store(const fs::path& file) {
    return std::make_unique<SqliteStore>(file);
}

} // namespace ttt::server
