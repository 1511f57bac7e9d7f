// Opens games.db on a disk, where it may be locked, damaged or gone.
#include "database/database.hpp"
#include "database/sql_tables.hpp"
#include "disk/system.hpp"
#include "store/game_file.hpp"

#include <fstream>
#include <utility>

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// A folder that is being moved, and linked or moved back, must not find a new one in its way.
constexpr std::chrono::seconds wait_for_file{5};

} // namespace

std::optional<Notice> GameFile::attempt(Access access,
                                        const std::function<void(Tables&)>& work) try {
    if (file_.empty()) {
        return Notice{notice::no_home};
    }
    if (waits_for_file()) {
        return Notice{notice::file_gone, file_};
    }
    const fs::path file = link_target(file_);
    create_private_folders(file.parent_path());
    const FolderLock lock(file.parent_path());
    const auto open_and_work = [&](Check check) {
        sql::Connection connection = open_database(file, check);
        is_checked_ = is_checked_ || check == Check::thorough;
        was_there_ = true;
        const auto work_on = [&work](sql::Connection& opened) {
            SqlTables tables(opened);
            work(tables);
        };
        if (access == Access::write_all) {
            rewrite_database(std::move(connection), file, [&](sql::Connection& copy) {
                copy.transaction([&] { work_on(copy); });
            });
        } else if (access == Access::write_some) {
            connection.transaction([&] { work_on(connection); });
        } else {
            work_on(connection);
        }
    };
    is_stale_ = is_stale();
    // The whole file is checked when it is first read whole, which a launch or a move never does.
    const bool is_whole = access == Access::read_all || access == Access::write_all;
    try {
        open_and_work(is_whole && !is_checked_ ? Check::thorough : Check::quick);
    } catch (const sql::Error& error) {
        if (!error.means_damage()) {
            throw;
        }
        tell_(repair_database(file));
        is_stale_ = true;
        open_and_work(Check::quick);
    }
    stamp_ = stamp();
    return std::nullopt;
} catch (const NewerVersion&) {
    return Notice{notice::newer_version, file_};
} catch (const sql::Error& error) {
    return Notice{error.means_busy() ? notice::locked
                                     : notice::cannot_save.with("cause", error.what()),
                  file_};
} catch (const std::system_error& error) {
    return notice::cannot_save_because(error, file_);
}

Upgrade GameFile::read_as_it_is() const {
    return read_without_opening(link_target(file_));
}

/// SQLite counts the changes to a file in its header. A file that is not there has nothing new.
std::string GameFile::stamp() const {
    constexpr std::size_t header_size = 100;
    std::string header(header_size, '\0');
    std::error_code missing;
    const fs::file_time_type written = fs::last_write_time(file_, missing);
    std::ifstream(file_, std::ios::binary).read(header.data(), header_size);
    return missing ? stamp_ : header + std::to_string(written.time_since_epoch().count());
}

bool GameFile::waits_for_file() {
    if (fs::exists(file_)) {
        gone_since_.reset();
        return false;
    }
    if (was_there_ && !gone_since_) {
        gone_since_ = Clock::now();
    }
    if (was_there_ && Clock::now() - gone_since_.value_or(Clock::now()) < wait_for_file) {
        return true;
    }
    if (std::exchange(gone_since_, std::nullopt)) {
        tell_({notice::started_anew, file_});
    }
    was_there_ = false;
    return false;
}

} // namespace ttt
