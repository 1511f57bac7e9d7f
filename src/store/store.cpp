// When to save, when to try again, and what to tell.
#include "store/store.hpp"

#include <utility>

namespace ttt {
namespace {

/// Each waits a little for a lock, and together they stay under a second.
constexpr int tries_on_closing = 3;

} // namespace

Store::Store(const Paths& paths, Worker::Mode mode, Settings defaults)
    : paths_(paths), defaults_(std::move(defaults)),
      games_(paths.games, [this](Notice notice) { tell(std::move(notice)); }), worker_(mode) {
    worker_.post(
        [this, newcomer = playing_] { note(games_trouble_, games_.open(newcomer), paths_.games); });
    refresh();
}

Settings Store::load_settings() {
    std::vector<Notice> notices;
    Settings settings = ttt::load_settings(paths_.settings, notices, defaults_);
    for (Notice& notice : notices) {
        tell(std::move(notice));
    }
    return settings;
}

void Store::save_settings(const Settings& before, const Settings& after) {
    if (before != after) {
        change([this, changes = changes_between(before, after)] {
            for (const auto& [key, value] : changes) {
                setting_changes_[key] = value;
            }
        });
    }
}

void Store::save(GameRecord record) {
    if (record.is_blank() && !record.holds_score() && !in_use_.games.contains(record.id)) {
        return;
    }
    record.saved_at = last_save_ =
        std::max(current_date(), last_save_ + std::chrono::milliseconds(1));
    Changes changes;
    changes.archive.merge(record);
    change_games(std::move(changes));
    if (record.result) {
        in_use_.sweep();
        const std::set<GameId> needed = in_use_.games_in_use();
        std::erase_if(in_use_.games,
                      [&](const auto& game) { return !needed.contains(game.first); });
    }
    if (record.result && record.series_after().is_in_mid_match()) {
        save(record.next_game());
    }
}

void Store::follow(const GameEvent& event, const Referee& referee) {
    using enum GameEvent::Kind;
    // A rematch by link may have been begun already, and its empty board must not undo that.
    const bool is_old_news = event.kind == continued || event.kind == clock_ticked ||
                             event.kind == ended ||
                             (event.kind == began && referee.setup().is_by_link());
    // A room's game is saved as its server tells of it, and not with a move that is on its way.
    const bool is_unconfirmed = referee.setup().is_in_room && event.kind != noted;
    if (!referee.scenario().counts || is_old_news || is_unconfirmed) {
        return;
    }
    if (const std::optional<GameRecord>& replaced = referee.replaced();
        replaced && event.kind == arrived) {
        save(replaced->discarded());
    }
    save(referee.record());
    // Whoever resigns is not waiting for the next game.
    if (const std::optional<Result> result = referee.result();
        result && result->ending != Ending::resignation && referee.next_game().holds_score()) {
        save(referee.next_game());
    }
}

void Store::keep(const Fact& fact) {
    Changes changes;
    changes.archive.merge(fact);
    change_games(std::move(changes));
}

void Store::keep(const Player& player) {
    change_games({.archive = Archive::of(player)});
    if (players().listed().empty()) {
        const Player newcomer{new_player_id()};
        change_games({.archive = Archive::of(newcomer), .playing = newcomer.id});
    }
}

void Store::choose_player(PlayerId id) {
    change_games({.playing = id});
}

void Store::clear_records() {
    change_games({.clears_records = true});
}

Pending<Exchanged> Store::export_to(const std::filesystem::path& file) {
    return worker_.ask([this, file](const std::stop_token&) -> Exchanged {
        Reading all = games_.read(Scope::everything);
        // An empty file would pass for a backup.
        if (all.archive.games.empty() && all.has_failed) {
            return {false, {{notice::nothing_to_export, file}}};
        }
        return export_games(std::move(all.archive), file);
    });
}

Pending<std::variant<Import, Notice>> Store::read_import(const std::filesystem::path& file) {
    return worker_.ask(
        [file, ours = in_use_](const std::stop_token&) { return read_export(file, ours); });
}

Pending<Exchanged> Store::take_in(Import import) {
    return worker_.ask([this, import = std::move(import)](const std::stop_token&) {
        return report_of(import, games_.import(import.contents.archive));
    });
}

Person Store::playing() const {
    const std::vector<Player> listed = players().listed();
    const Player chosen = players()[playing_];
    const Player& player = chosen.role == Role::player || listed.empty() ? chosen : listed.front();
    return {player.id, player.name};
}

std::optional<GameRecord> Store::gone_further(const GameRecord& record) const {
    const auto found =
        record.setup().is_in_room ? in_use_.games.end() : in_use_.games.find(record.id);
    for (const GameRecord& stored : found == in_use_.games.end() ? Games() : found->second) {
        // Otherwise the computer would answer it in both places.
        const bool awaits_computer = !stored.result && stored.setup().level() &&
                                     stored.game.position().turn() != stored.setup().letter;
        if ((stored.game != record.game || stored.result != record.result) && !awaits_computer &&
            stored.status == GameStatus::open && gives_way_to(record, stored)) {
            return stored;
        }
    }
    return std::nullopt;
}

void Store::refresh() {
    // One that is dropped may have used up the news.
    const bool is_forced = reading_.is_waiting();
    since_asking_ = {};
    reading_ = worker_.ask([this, is_forced](const std::stop_token&) {
        return is_forced || games_.is_stale() ? std::optional(games_.read(Scope::in_use))
                                              : std::nullopt;
    });
}

bool Store::take(std::optional<Reading> reading) {
    if (!reading) {
        return false;
    }
    in_use_ = std::move(reading->archive);
    since_asking_.apply_to(in_use_);
    playing_ = since_asking_.playing.value_or(
        reading->playing == PlayerId::nobody ? playing_ : reading->playing);
    for (const auto& [id, lines] : in_use_.games) {
        for (const GameRecord& game : lines) {
            last_save_ = std::max(last_save_, game.saved_at);
        }
    }
    return true;
}

bool Store::poll() {
    worker_.run_alarm_if_due();
    return take(reading_.take().value_or(std::nullopt));
}

void Store::change_games(Changes changes) {
    changes.apply_to(in_use_);
    playing_ = changes.playing.value_or(playing_);
    if (reading_.is_waiting()) {
        since_asking_.add(changes);
    }
    change([this, changes = std::move(changes)] { games_.keep(changes); });
}

void Store::wait() {
    if (reading_.is_waiting()) {
        take(reading_.wait());
    }
    // What has failed is left to the timer, or each move would wait for the same lock.
    if (!games_are_behind_) {
        worker_.finish_jobs();
    }
}

void Store::close() {
    reading_ = {};
    worker_.post([this] {
        games_.stop_waiting_for_file();
        for (int tries = 0; tries < tries_on_closing && (tries == 0 || is_behind_); ++tries) {
            save_changes(true);
        }
        for (const auto& [trouble, is_unsaved] :
             {std::pair(games_trouble_, games_.has_changes()),
              std::pair(settings_trouble_, !setting_changes_.empty())}) {
            if (is_unsaved && trouble.cause) {
                tell(*trouble.cause);
                tell({trouble.cause->file.empty() ? notice::left_unsaved : notice::left_unsaved_in,
                      trouble.cause->file});
            }
        }
        worker_.set_alarm({}, {});
    });
    worker_.finish_jobs();
}

/// Changes that come faster than the disk takes them are saved together.
void Store::change(std::function<void()> hand_over) {
    ++changes_queued_;
    worker_.post([this, hand_over = std::move(hand_over)] {
        hand_over();
        if (changes_queued_ == 1) {
            save_changes(false);
        }
        --changes_queued_;
    });
}

void Store::save_changes(bool is_retry) {
    if (games_.has_changes() && (is_retry || !games_are_behind_)) {
        note(games_trouble_, games_.save(), paths_.games);
    }
    if (!setting_changes_.empty()) {
        note(settings_trouble_, ttt::save_settings(paths_.settings, setting_changes_, defaults_),
             paths_.settings);
    }
    if (!settings_trouble_.cause) {
        setting_changes_.clear();
    }
    games_are_behind_ = games_.has_changes();
    has_failed_ = (games_are_behind_ && games_trouble_.is_told) || settings_trouble_.is_told;
    const bool was_behind = is_behind_.exchange(games_are_behind_ || !setting_changes_.empty());
    if (is_behind_ && (is_retry || !was_behind)) {
        worker_.set_alarm(retry_interval, [this] { save_changes(true); });
    }
}

void Store::note(Trouble& trouble, std::optional<Notice> cause, const std::filesystem::path& file) {
    const std::optional<Notice> earlier = std::exchange(trouble.cause, cause);
    if (cause) {
        // A lock is usually gone before anyone could read of it.
        if (earlier || cause->message != Message(notice::locked)) {
            tell(*cause);
            trouble.is_told = true;
        }
    } else if (std::exchange(trouble.is_told, false)) {
        const std::scoped_lock lock(notices_mutex_);
        std::erase_if(told_, [&](const Notice& notice) { return notice.file == file; });
        notices_.push_back({notice::saved_again, file});
    }
}

std::vector<Notice> Store::take_notices() {
    const std::scoped_lock lock(notices_mutex_);
    return std::exchange(notices_, {});
}

void Store::tell(Notice notice) {
    const std::scoped_lock lock(notices_mutex_);
    if (std::ranges::count(told_, notice) == 0) {
        told_.push_back(notice);
        notices_.push_back(std::move(notice));
    }
}

} // namespace ttt
