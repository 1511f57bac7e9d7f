// Leftover logs, checks and repair.
#include "database/database.hpp"

#include "database/export_file.hpp"
#include "database/rescue.hpp"
#include "database/schema.hpp"
#include "database/sql_tables.hpp"
#include "disk/system.hpp"
#include "match/transfer.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// The file as it was before SQLite applied a leftover log. SQLite cannot tell whether the log
/// belongs to it: if it is a backup that was put in place since, the log destroys it.
constexpr const char* before_log = ".before-log";

fs::path beside(fs::path file, const std::string& suffix) {
    return file += suffix;
}

/// "games.db.damaged-1", or the first number after it that overwrites nothing.
fs::path name_for_damaged(const fs::path& file) {
    for (int number = 1;; ++number) {
        fs::path name = beside(file, ".damaged-" + std::to_string(number));
        if (!fs::exists(fs::symlink_status(name))) {
            return name;
        }
    }
}

void guard_against_logs(const fs::path& file) {
    for (const char* suffix : {"-wal", "-journal"}) {
        const fs::path log = beside(file, suffix);
        if (!fs::exists(log)) {
            continue;
        }
        // Release 1 made it read-only if the database was.
        fs::permissions(log, fs::perms::owner_write, fs::perm_options::add);
        if (fs::exists(file) && fs::file_size(log) > 0 && !fs::exists(beside(file, before_log))) {
            replace_file(beside(file, before_log), contents_of(file));
        }
    }
}

/// `earlier` is what the file held before its log was applied, if it had one.
void bring_up_to_date(sql::Connection& connection, Rescued earlier) {
    if (version_of(connection) == schema_version) {
        SqlTables tables(connection);
        save_to(tables, {.archive = earlier.upgraded().archive});
        return;
    }
    if (version_of(connection) > 0) {
        read_old_rows(connection, earlier.old_rows);
    }
    create_tables(connection, earlier.upgraded());
    connection.run("VACUUM");
}

} // namespace

sql::Connection open_database(const fs::path& file, Check check) {
    require_writable(file);
    require_writable(file.parent_path());
    guard_against_logs(file);
    const bool has_log = fs::exists(beside(file, "-wal")) || fs::exists(beside(file, "-shm"));
    sql::Connection connection(file);
    if (has_log) {
        // This way the log is read without its -shm file, which may be stale or read-only.
        connection.run("PRAGMA locking_mode = EXCLUSIVE");
    }
    const std::int64_t version = version_of(connection);
    if (version > schema_version) {
        throw NewerVersion{};
    }
    const bool has_earlier_self = fs::exists(beside(file, before_log));
    const bool is_outdated = has_earlier_self || (version > 0 && version < schema_version);
    connection.check_size(file);
    if (check == Check::thorough || is_outdated) {
        connection.check_integrity();
    }
    if (version > 0) {
        // A table that is not as we made it is refused before anything is written.
        connection.prepare("SELECT moves FROM games");
    }
    // Games that were cleared must not come back in a rescue, so their pages are wiped.
    connection.run("PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON");
    fs::remove(beside(file, "-shm"));
    if (is_outdated) {
        rewrite_database(std::move(connection), file, [&](sql::Connection& copy) {
            bring_up_to_date(copy, rescue({beside(file, before_log)}));
        });
        fs::remove(beside(file, before_log));
        return open_database(file, Check::quick);
    }
    if (version == 0) {
        create_tables(connection);
    } else if (connection.number("PRAGMA user_version") != version) {
        // A dump gets its mark back, which keeps older releases from writing to it.
        connection.run("PRAGMA user_version = " + std::to_string(version));
    }
    return connection;
}

void rewrite_database(sql::Connection connection, const fs::path& file,
                      const std::function<void(sql::Connection&)>& work) {
    sql::Connection copy = sql::Connection::in_memory();
    // The transaction fails if another program is writing.
    connection.transaction([&] {
        copy.load(connection.bytes());
        // SQLite leaves one that was cut short before it counted. It is not the new file's.
        fs::remove(beside(file, "-journal"));
    });
    copy.run("PRAGMA secure_delete = ON");
    work(copy);
    // Windows does not replace a file that is open.
    connection = sql::Connection::in_memory();
    replace_file(file, copy.bytes());
}

Notice repair_database(const fs::path& file) {
    const Archive rescued = read_without_opening(file).archive;
    const fs::path kept = name_for_damaged(file);
    replace_file(kept, contents_of(file));
    try {
        replace_file(file, file_of(rescued));
    } catch (const std::system_error&) {
        // The original is still in place, and copies must not pile up.
        fs::remove(kept);
        throw;
    }
    for (const char* suffix : {"-wal", "-shm", "-journal", before_log}) {
        if (fs::exists(beside(file, suffix))) {
            fs::rename(beside(file, suffix), beside(kept, suffix));
        }
    }
    return {notice::database_repaired.with("count", count_listed(rescued)), kept};
}

Upgrade read_without_opening(const fs::path& file) {
    return rescue({file, beside(file, before_log)}).upgraded();
}

} // namespace ttt
