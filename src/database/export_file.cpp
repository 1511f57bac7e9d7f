// Writes a database in memory, and reads a copy of someone else's.
#include "database/export_file.hpp"

#include "database/schema.hpp"
#include "database/sql_tables.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// Opening a database can change it, if a log was left beside it.
class ScratchCopy {
public:
    ScratchCopy() {
        fs::create_directory(folder_);
        fs::permissions(folder_, fs::perms::owner_all);
    }
    ScratchCopy(const ScratchCopy&) = delete;
    ScratchCopy& operator=(const ScratchCopy&) = delete;
    ~ScratchCopy() {
        std::error_code ignored;
        fs::remove_all(folder_, ignored);
    }

    fs::path of(const fs::path& file) const {
        for (const std::string_view suffix : {"", "-wal", "-journal"}) {
            if (const fs::path part = fs::path(file) += suffix;
                suffix.empty() || fs::exists(part)) {
                const fs::path copy = (folder_ / "games.db") += suffix;
                fs::copy_file(part, copy);
                fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
            }
        }
        return folder_ / "games.db";
    }

private:
    fs::path folder_ = fs::temp_directory_path() /
                       ("tictactoe-" + std::to_string(static_cast<std::int64_t>(new_game_id())));
};

} // namespace

std::string file_of(const Archive& archive) {
    sql::Connection connection = sql::Connection::in_memory();
    create_tables(connection, {.archive = archive});
    return connection.bytes();
}

std::variant<Contents, ImportFault> contents_of_export(const fs::path& file) try {
    const ScratchCopy scratch;
    const fs::path copy = scratch.of(file);
    sql::Connection connection(copy);
    // This way a log is read without a -shm file.
    connection.run("PRAGMA locking_mode = EXCLUSIVE");
    if (!is_ours(connection)) {
        return ImportFault::not_ours;
    }
    const std::int64_t version = version_of(connection);
    if (version > schema_version) {
        return ImportFault::newer_version;
    }
    connection.check_size(copy);
    connection.check_integrity();
    if (version == schema_version) {
        return SqlTables(connection).read(Scope::everything);
    }
    OldRows rows;
    read_old_rows(connection, rows);
    Upgrade upgrade = rows.upgraded();
    return Contents{std::move(upgrade.archive), upgrade.unreadable.size()};
} catch (const sql::Error& error) {
    return error.means_damage() && !error.means_no_database() ? ImportFault::damaged
                                                              : ImportFault::not_ours;
}

} // namespace ttt
