#include "store/game_file.hpp"

#include "store/damaged_name.hpp"

#include <algorithm>

namespace ttt {

namespace fs = std::filesystem;

void GameFile::save(const std::shared_ptr<Slot>& slot) {
    // A game that was continued while it waited is now saved through its new slot.
    std::erase_if(waiting_, [&](const std::shared_ptr<Slot>& other) {
        return other == slot ||
               (slot->state.loaded_from && other->state.loaded_from == slot->state.loaded_from);
    });
    waiting_.push_back(slot);
    save_waiting();
}

void GameFile::save_waiting() {
    const auto save_oldest = [this](GameTable& games) {
        Slot& slot = *waiting_.front();
        slot.id = games.save(slot.state, slot.id);
    };
    while (!waiting_.empty() && attempt(save_oldest)) {
        waiting_.erase(waiting_.begin());
    }
}

std::optional<MatchState> GameFile::newest_unfinished() {
    save_waiting();
    if (!waiting_.empty()) {
        // The file is behind. A game that has no row yet goes by one that cannot exist.
        Slot& newest = *waiting_.back();
        newest.state.loaded_from = newest.id.value_or(SaveId{--unsaved_rows_, 0});
        return is_worth_continuing(newest.state) ? std::optional(newest.state) : std::nullopt;
    }
    std::optional<MatchState> state;
    attempt([&](GameTable& games) { state = games.newest_unfinished(); });
    return state;
}

Records GameFile::records() {
    Records records;
    attempt([&](GameTable& games) { records = games.records(); });
    for (const std::shared_ptr<Slot>& slot : waiting_) {
        records.add(slot->state);
    }
    return records;
}

void GameFile::clear_records() {
    std::erase_if(waiting_, [](const auto& slot) { return !is_worth_continuing(slot->state); });
    attempt([](GameTable& games) { games.clear_records(); });
}

/// Damage can show at any time, so every use of the file may have to start again on a new one.
bool GameFile::attempt(const std::function<void(GameTable&)>& work) {
    for (const bool last_try : {false, true}) {
        try {
            work(table());
            if (table().skipped_a_game()) {
                tell_({notice::game_skipped, file_});
            }
            return true;
        } catch (const sql::Error& error) {
            if (last_try || !error.means_damage()) {
                tell_({notice::cannot_save.with("cause", error.what()), file_});
                break;
            }
            set_aside();
        }
    }
    return false;
}

GameTable& GameFile::table() {
    if (table_) {
        return *table_;
    }
    try {
        fs::create_directories(file_.parent_path());
        return table_.emplace(sql::Connection(file_));
    } catch (const GameTable::NewerVersion&) {
        tell_({notice::newer_version, file_});
    } catch (const fs::filesystem_error& error) {
        tell_({notice::cannot_save.with("cause", error.code().message()), file_});
    } catch (const sql::Error& error) {
        if (error.means_damage() || error.means_busy()) {
            throw;
        }
        tell_({notice::cannot_save.with("cause", error.what()), file_});
    }
    return table_.emplace(stand_in());
}

/// A table in memory, so that Continue and the records work until the game is closed. It starts
/// with what the file holds, if that can be read.
GameTable GameFile::stand_in() const {
    try {
        return GameTable(sql::Connection::copy_of(file_));
    } catch (const std::exception&) {
        return GameTable(sql::Connection::in_memory());
    }
}

void GameFile::set_aside() {
    table_.reset();
    try {
        const fs::path file = fs::canonical(file_);
        const fs::path kept = name_for_damaged(file);
        // The log goes with its database: it may hold the newest games.
        for (const char* suffix : {"-wal", "-shm", ""}) {
            if (const fs::path part = fs::path(file) += suffix; fs::exists(part)) {
                fs::rename(part, fs::path(kept) += suffix);
            }
        }
        tell_({notice::database_set_aside, kept});
    } catch (const fs::filesystem_error& error) {
        tell_({notice::cannot_save.with("cause", error.code().message()), file_});
        table_.emplace(sql::Connection::in_memory());
    }
}

} // namespace ttt
