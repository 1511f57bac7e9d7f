// games.db, and the changes that are still to be made to it. Nothing here throws.
#pragma once

#include "match/progress.hpp"
#include "store/game_table.hpp"
#include "text/notices.hpp"

#include <map>

namespace ttt {

/// The file is open only during a call. So it is whole, and alone, for whoever copies it, and each
/// call finds whatever is there by then.
class GameFile {
public:
    using Clock = std::chrono::steady_clock;

    /// `tell` hears of what is no failure: a repair, or a skipped game.
    GameFile(std::filesystem::path file, std::function<void(Notice)> tell)
        : file_(std::move(file)), tell_(std::move(tell)) {}

    /// These wait for `save`. A newer state of a game takes the place of an older one.
    void keep(const Games& games);
    void keep(const Fact& fact) { unsaved_facts_.push_back(fact); }
    void clear_records();
    bool has_changes() const { return must_clear_ || !unsaved_.empty() || !unsaved_facts_.empty(); }

    /// Returns why it could not.
    std::optional<Notice> save();
    /// From now on, a file that has gone is not waited for.
    void stop_waiting_for_file() { was_there_ = false; }

    /// As they will be once saved.
    Games read(Which which);
    /// As of the last `read`.
    const Progress& progress() const { return progress_; }
    /// Whether the last `read` could not open the file in the ordinary way.
    bool read_failed() const { return read_failed_; }

private:
    /// What this copy of the game last saw of a game's row.
    struct Seen {
        GameId stored_as;
        std::int64_t revision;
    };

    /// Each system has its own, in game_file_*.cpp.
    std::optional<Notice> attempt(const std::function<void(sql::Connection&)>& work);
    bool waits_for_file();
    Seen write(GameTable& table, GameRecord record) const;

    std::filesystem::path file_;
    std::function<void(Notice)> tell_;
    Games unsaved_;
    Facts unsaved_facts_;
    Progress progress_;
    bool must_clear_ = false;
    std::map<GameId, Seen> seen_;
    bool read_failed_ = false;
    bool is_checked_ = false;
    bool was_there_ = false;
    std::optional<Clock::time_point> gone_since_;
};

} // namespace ttt
