// Opens games.db on a disk, where it may be locked, damaged or gone.
#include "store/database.hpp"
#include "store/game_file.hpp"
#include "store/system.hpp"

#include <utility>

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// A folder that is being moved, and linked or moved back, must not find a new one in its way.
constexpr std::chrono::seconds wait_for_file{5};

} // namespace

std::optional<Notice> GameFile::attempt(const std::function<void(sql::Connection&)>& work) try {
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
        is_checked_ = was_there_ = true;
        work(connection);
    };
    try {
        open_and_work(is_checked_ ? Check::quick : Check::thorough);
    } catch (const sql::Error& error) {
        if (!error.means_damage()) {
            throw;
        }
        tell_(repair_database(file));
        open_and_work(Check::quick);
    }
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
