// Leftover logs, checks and repair.
#include "store/database.hpp"

#include "match/merge.hpp"
#include "store/progress_table.hpp"
#include "store/schema.hpp"
#include "store/system.hpp"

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

bool passes_integrity_check(sql::Connection& connection) {
    // The 1 stops it at the first fault.
    sql::Statement report = connection.prepare("PRAGMA integrity_check(1)");
    return report.step() && report.text(0) == "ok";
}

void check_for_damage(sql::Connection& connection, const fs::path& file, Check check) {
    // SQLite fills a page that was cut short with zeros, and says nothing.
    const auto page_size = static_cast<std::uintmax_t>(connection.number("PRAGMA page_size"));
    if (fs::file_size(file) % page_size != 0 ||
        (check == Check::thorough && !passes_integrity_check(connection))) {
        throw sql::Error::damage();
    }
}

void write_all(sql::Connection& connection, const Contents& contents) {
    connection.transaction([&] {
        write_facts(connection, contents.facts);
        for (auto row = contents.games.rbegin(); row != contents.games.rend(); ++row) {
            GameTable(connection).write(*row);
        }
    });
}

void take_in_games_before_log(sql::Connection& connection, const fs::path& file) {
    if (const fs::path earlier = beside(file, before_log); fs::exists(earlier)) {
        GameRows known;
        GameTable(connection).read(Which::all, [&](GameRow&& row) { known.push_back(row); });
        Contents missing = rescue({earlier});
        missing.games = not_among(known, std::move(missing.games));
        missing.facts = news_in(std::move(missing.facts), Progress(read_facts(connection)));
        write_all(connection, missing);
        fs::remove(earlier);
    }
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
    check_for_damage(connection, file,
                     fs::exists(beside(file, before_log)) ? Check::thorough : check);
    if (version > 0) {
        // A table that is not as we made it is refused before anything is written.
        connection.prepare(std::string("SELECT ") + version_1_columns + " FROM games");
    }
    // Games that were cleared must not come back in a rescue, so their pages are wiped.
    connection.run("PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON");
    fs::remove(beside(file, "-shm"));
    migrate(connection);
    take_in_games_before_log(connection, file);
    return connection;
}

std::string database_of(const Contents& contents) {
    sql::Connection connection = sql::Connection::in_memory();
    migrate(connection);
    write_all(connection, contents);
    return connection.bytes();
}

Notice repair_database(const fs::path& file) {
    const Contents rescued = read_without_opening(file);
    const fs::path kept = name_for_damaged(file);
    replace_file(kept, contents_of(file));
    try {
        replace_file(file, database_of(rescued));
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
    return {notice::database_repaired.with("count", rescued.games.size()), kept};
}

Contents read_without_opening(const fs::path& file) {
    return rescue({file, beside(file, before_log)});
}

} // namespace ttt
