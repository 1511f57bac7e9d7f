// When to save, when to try again, and what to tell.
#include "store/store.hpp"

#include "match/merge.hpp"

#include <utility>

namespace ttt {
namespace {

/// Each waits a little for a lock, and together they stay under a second.
constexpr int tries_on_closing = 3;

} // namespace

Store::Store(const Paths& paths, Worker::Mode mode)
    : paths_(paths), games_(paths.games, [this](Notice notice) { tell(std::move(notice)); }),
      worker_(mode) {
    worker_.post([this] { note(games_trouble_, games_.save(), paths_.games); });
    refresh();
}

Settings Store::load_settings() {
    std::vector<Notice> notices;
    Settings settings = ttt::load_settings(paths_.settings, notices);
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

void Store::save(const GameRecord& record) {
    // A reading that is under way is out of date already.
    refreshed_ = {};
    for (Games* const games : {&unfinished_, &ended_by_link_}) {
        std::erase_if(*games, [&](const GameRecord& older) { return older.id == record.id; });
    }
    if (record.can_continue()) {
        unfinished_.insert(unfinished_.begin(), record);
        put_waiting_last();
    } else if (record.result && record.setup().is_by_link()) {
        ended_by_link_.push_back(record);
    }
    change([this, record] { games_.keep({record}); });
    if (const std::optional<GameRecord> next = record.next_in_match()) {
        save(*next);
    }
}

void Store::follow(GameEvent event, const Referee& referee) {
    if (referee.scenario().counts && event != GameEvent::continued) {
        save(referee.record());
    }
}

void Store::clear_records() {
    refreshed_ = {};
    ended_by_link_.clear();
    change([this] { games_.clear_records(); });
}

void Store::keep(const Fact& fact) {
    refreshed_ = {};
    progress_.add(fact);
    change([this, fact] { games_.keep(fact); });
}

Pending<Games> Store::all_games() {
    return worker_.ask([this](const std::stop_token&) { return games_.read(Which::all); });
}

Pending<Exchanged> Store::export_to(const std::filesystem::path& file) {
    return worker_.ask([this, file](const std::stop_token&) -> Exchanged {
        const Games games = games_.read(Which::all);
        // An empty file would pass for a backup.
        if (games.empty() && games_.read_failed()) {
            return {false, {notice::nothing_to_export, file}};
        }
        return export_games(games, games_.progress().facts(), file);
    });
}

Pending<Exchanged> Store::import_from(const std::filesystem::path& file) {
    return worker_.ask([this, file](const std::stop_token&) -> Exchanged {
        std::variant<Imported, Notice> read = read_export(file);
        if (const auto* problem = std::get_if<Notice>(&read)) {
            return {false, *problem};
        }
        auto& theirs = std::get<Imported>(read);
        const Games ours = games_.read(Which::all);
        if (match_players(theirs.games, theirs.facts, games_.progress()) > 0) {
            tell({notice::players_left_out});
        }
        const Games games = news_in(theirs.games, ours);
        const Facts facts = news_in(theirs.facts, games_.progress());
        games_.keep(games);
        for (const Fact& fact : facts) {
            games_.keep(fact);
        }
        save_changes(false);
        const Sentence no_games = facts.empty() ? notice::nothing_new : notice::progress_imported;
        return {true,
                {games.empty() ? no_games : notice::imported.with("count", games.size()), file}};
    });
}

Games Store::open_to_codes() const {
    Games games = unfinished_;
    games.insert(games.end(), ended_by_link_.begin(), ended_by_link_.end());
    return games;
}

void Store::refresh() {
    refreshed_ = worker_.ask([this](const std::stop_token&) {
        Games games = games_.read(Which::open_to_codes);
        return Reading{std::move(games), games_.progress()};
    });
}

void Store::take(Reading reading) {
    unfinished_.clear();
    ended_by_link_.clear();
    for (GameRecord& game : reading.open_to_codes) {
        (game.result ? ended_by_link_ : unfinished_).push_back(std::move(game));
    }
    progress_ = std::move(reading.progress);
    put_waiting_last();
}

void Store::put_waiting_last() {
    std::stable_partition(unfinished_.begin(), unfinished_.end(),
                          std::not_fn(&GameRecord::awaits_friend));
}

void Store::poll() {
    worker_.run_alarm_if_due();
    if (std::optional<Reading> reading = refreshed_.take()) {
        take(std::move(*reading));
    }
}

void Store::wait() {
    if (refreshed_.is_waiting()) {
        take(refreshed_.wait());
    }
    // What has failed is left to the timer, or each move would wait for the same lock.
    if (!games_are_behind_) {
        worker_.finish_jobs();
    }
}

void Store::close() {
    refreshed_ = {};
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
        note(settings_trouble_, ttt::save_settings(paths_.settings, setting_changes_),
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
