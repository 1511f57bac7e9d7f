// Both files, behind a thread of their own so that no frame waits for the disk.
#pragma once

#include "base/worker.hpp"
#include "disk/system.hpp"
#include "referee/referee.hpp"
#include "store/exchange.hpp"
#include "store/game_file.hpp"
#include "store/settings_file.hpp"

#include <atomic>

namespace ttt {

/// A change is handed over at once. If it cannot be saved, it is tried again on a timer.
class Store {
public:
    static constexpr std::chrono::milliseconds retry_interval{400};

    /// Starts opening the games. `defaults` are for the settings that the file lacks.
    Store(const Paths& paths, Worker::Mode mode, Settings defaults = {});

    Settings load_settings();
    void save_settings(const Settings& before, const Settings& after);

    /// With the next game of its match, if it leads to one.
    void save(GameRecord record);
    /// For a referee's listener: saves each change to a game that counts, and its running score.
    void follow(const GameEvent& event, const Referee& referee);
    void keep(const Fact& fact);
    /// A new player, or a change to one. Removing the last leaves a nameless one.
    void keep(const Player& player);
    void choose_player(PlayerId id);
    void clear_records();

    /// The one played last comes first. With thousands, `sum_up` takes longer than a frame, so it
    /// is called on the store's thread too.
    template <class SumUp = std::identity>
    auto all_games(SumUp sum_up = {}) {
        return worker_.ask([this, sum_up](const std::stop_token&) {
            return sum_up(games_.read(Scope::everything).archive.by_recency());
        });
    }
    Pending<Exchanged> export_to(const std::filesystem::path& file);
    Pending<std::variant<Import, Notice>> read_import(const std::filesystem::path& file);
    Pending<Exchanged> take_in(Import import);

    // These are as they were last read, with this run's changes.
    const Players& players() const { return in_use_.players; }
    const Progress& progress() const { return in_use_.progress; }
    /// Whoever plays alone.
    Person playing() const;
    Profile profile() const { return {progress(), playing().id}; }
    /// `Archive::games_in_use`, and maybe a few more. The one played last comes first.
    Games games_in_use() const { return in_use_.by_recency(); }
    /// What has become of this game in another tab or copy, if it has gone on there.
    std::optional<GameRecord> gone_further(const GameRecord& record) const;

    /// Reads them again if another tab or copy has saved since.
    void refresh();
    bool is_refreshing() const { return reading_.is_waiting(); }
    /// Call once a frame. It never waits; with no thread, it is also what drives the timer. Returns
    /// whether a new reading has come.
    bool poll();
    /// Whether anything is still to be saved, so that a later `poll` may have news.
    bool is_saving() const { return changes_queued_ > 0 || is_behind_; }
    /// Whether the player has been told of a change that is still not saved.
    bool has_failed() const { return has_failed_; }
    /// What there is to tell since the last call. Nothing is told twice, unless it was put right.
    std::vector<Notice> take_notices();

    /// For the launch and the terminal, which have no frame to hold up: waits until the reading is
    /// up to date, and every change has been tried.
    void wait();
    /// Tries for a moment to save what is left, and leaves a notice if that fails.
    void close();

private:
    /// What has gone wrong with one file since it was last saved.
    struct Trouble {
        std::optional<Notice> cause;
        bool is_told = false;
    };

    bool take(std::optional<Reading> reading);
    void change_games(Changes changes);
    void change(std::function<void()> hand_over);
    void save_changes(bool is_retry);
    void note(Trouble& trouble, std::optional<Notice> cause, const std::filesystem::path& file);
    void tell(Notice notice);

    Paths paths_;
    Settings defaults_;
    Archive in_use_;
    /// Until the file says otherwise, someone new.
    PlayerId playing_ = new_player_id();
    Date last_save_;
    /// Nothing where nothing has changed.
    Pending<std::optional<Reading>> reading_;
    /// What that reading will not have.
    Changes since_asking_;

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
