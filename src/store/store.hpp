// Both files, behind a thread of their own so that no frame waits for the disk.
#pragma once

#include "base/worker.hpp"
#include "match/referee.hpp"
#include "store/exchange.hpp"
#include "store/game_file.hpp"
#include "store/settings_file.hpp"
#include "store/system.hpp"

#include <atomic>

namespace ttt {

/// A change is handed over at once. If it cannot be saved, it is tried again on a timer.
class Store {
public:
    static constexpr std::chrono::milliseconds retry_interval{400};

    /// Starts opening the games.
    Store(const Paths& paths, Worker::Mode mode);

    Settings load_settings();
    void save_settings(const Settings& before, const Settings& after);

    /// With the next game of its match, if it leads to one.
    void save(const GameRecord& record);
    /// For a referee's listener: saves each change to a game that counts.
    void follow(GameEvent event, const Referee& referee);
    void clear_records();
    void keep(const Fact& fact);
    Pending<Games> all_games();
    Pending<Exchanged> export_to(const std::filesystem::path& file);
    /// Not while a game is being played, which this might move on.
    Pending<Exchanged> import_from(const std::filesystem::path& file);

    /// What Continue offers: the games as they were last read, with this run's saves. Those
    /// that wait for a friend come last.
    const Games& unfinished() const { return unfinished_; }
    /// Those, and the games by link that have ended.
    Games open_to_codes() const;
    /// The same for the progress.
    const Progress& progress() const { return progress_; }
    /// Reads both again, for what another copy of the game has played.
    void refresh();

    /// Call once a frame. It never waits; with no thread, it is also what drives the timer.
    void poll();
    bool is_refreshing() const { return refreshed_.is_waiting(); }
    /// Whether anything is still to be saved, so that a later `poll` may have news.
    bool is_saving() const { return changes_queued_ > 0 || is_behind_; }
    /// Whether the player has been told of a change that is still not saved.
    bool has_failed() const { return has_failed_; }
    /// What there is to tell since the last call. Nothing is told twice, unless it was put right.
    std::vector<Notice> take_notices();

    /// For the launch and the terminal, which have no frame to hold up: waits until `unfinished`
    /// is up to date, and every change has been tried.
    void wait();
    /// Tries for a moment to save what is left, and leaves a notice if that fails.
    void close();

private:
    /// What has gone wrong with one file since it was last saved.
    struct Trouble {
        std::optional<Notice> cause;
        bool is_told = false;
    };

    struct Reading {
        Games open_to_codes;
        Progress progress;
    };

    void take(Reading reading);
    void put_waiting_last();
    void change(std::function<void()> hand_over);
    void save_changes(bool is_retry);
    void note(Trouble& trouble, std::optional<Notice> cause, const std::filesystem::path& file);
    void tell(Notice notice);

    Paths paths_;
    Games unfinished_;
    Games ended_by_link_;
    Progress progress_;
    Pending<Reading> refreshed_;

    std::mutex notices_mutex_;
    std::vector<Notice> notices_;
    std::vector<Notice> told_;
    std::atomic<int> changes_queued_ = 0;
    std::atomic<bool> is_behind_ = false;
    std::atomic<bool> games_are_behind_ = false;
    std::atomic<bool> has_failed_ = false;

    // Touched only by the worker's jobs.
    GameFile games_;
    SettingChanges setting_changes_;
    Trouble games_trouble_;
    Trouble settings_trouble_;
    Worker worker_;
};

} // namespace ttt
