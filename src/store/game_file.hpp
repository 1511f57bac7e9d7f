// The stored games, and the changes that are still to be made to them. Nothing here throws.
#pragma once

#include "format/old_rows.hpp"
#include "format/tables.hpp"
#include "match/transfer.hpp"
#include "text/notices.hpp"

#include <functional>

namespace ttt {

struct Reading {
    Archive archive{};
    PlayerId playing = PlayerId::nobody;
    /// The file could not be opened in the ordinary way, so this may not be all.
    bool has_failed = false;
};

/// The file is open only during a call. So it is whole, and alone, for whoever copies it, and each
/// call finds whatever is there by then.
class GameFile {
public:
    using Clock = std::chrono::steady_clock;

    /// `tell` hears of what is no failure: a repair, or a skipped game.
    GameFile(std::filesystem::path file, std::function<void(Notice)> tell)
        : file_(std::move(file)), tell_(std::move(tell)) {}

    /// Makes it fit to use. If it has no player yet, it gets this one. These three return why they
    /// could not.
    std::optional<Notice> open(PlayerId newcomer);
    std::optional<Notice> save();
    /// All of it or none, and what fails is not tried again.
    std::variant<ImportTally, Notice> import(const Archive& theirs);

    /// They wait for `save`.
    void keep(const Changes& changes) { unsaved_.add(changes); }
    bool has_changes() const { return !unsaved_.empty(); }
    /// From now on, a file that has gone is not waited for.
    void stop_waiting_for_file() { was_there_ = false; }

    /// As they will be once saved.
    Reading read(Scope scope);
    /// Whether another copy of the game has saved since the games in use were last read.
    bool is_stale();

private:
    enum class Access : std::uint8_t { read_some, read_all, write_some, write_all };

    // Each system has its own of these, in game_file_*.cpp.
    std::optional<Notice> attempt(Access access, const std::function<void(Tables&)>& work);
    /// For when `attempt` fails. Throws std::system_error.
    Upgrade read_as_it_is() const;
    /// Changes whenever anyone else saves.
    std::string stamp() const;
    bool waits_for_file();

    std::filesystem::path file_;
    std::function<void(Notice)> tell_;
    Changes unsaved_;
    std::string stamp_;
    bool is_stale_ = true;
    bool is_checked_ = false;
    bool was_there_ = false;
    std::optional<Clock::time_point> gone_since_;
};

} // namespace ttt
