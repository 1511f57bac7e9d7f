#include "store/store.hpp"

#include "store/settings_file.hpp"

#include <utility>

namespace ttt {

Store::Store(const Paths& paths, Worker::Mode mode)
    : paths_(paths), games_(paths.games, [this](Notice notice) { tell(std::move(notice)); }),
      worker_(mode) {}

Store::~Store() {
    worker_.post([this] { games_.save_waiting(); });
}

Settings Store::load_settings() {
    std::vector<Notice> notices;
    const Settings settings = ttt::load_settings(paths_.settings, notices);
    for (Notice& notice : notices) {
        tell(std::move(notice));
    }
    return settings;
}

void Store::save_settings(const Settings& before, const Settings& after) {
    if (before == after) {
        return;
    }
    worker_.post([this, before, after] {
        if (const auto problem =
                ttt::save_settings(paths_.settings, changes_between(before, after))) {
            tell(*problem);
        }
    });
}

void Store::save(const std::shared_ptr<GameFile::Slot>& slot, const MatchState& state) {
    // So that a crash costs one move at most, even if moves come faster than a person makes them.
    if (last_save_.valid()) {
        last_save_.wait_for(std::chrono::milliseconds(15));
    }
    const auto saved = std::make_shared<std::promise<void>>();
    last_save_ = saved->get_future();
    worker_.post([this, slot, state, saved] {
        slot->state = state;
        games_.save(slot);
        saved->set_value();
    });
}

Match::Listener Store::journal(EventLog& log) {
    return [this, &log, slot = std::shared_ptr<GameFile::Slot>()](MatchEvent event,
                                                                  const Match& match) mutable {
        const MatchState& state = match.state();
        if (event == MatchEvent::began) {
            slot.reset();
        }
        // A game takes no place in the file until there is something to keep.
        if (!slot && (is_worth_continuing(state) || state.game.length() > 0)) {
            slot = std::make_shared<GameFile::Slot>(GameFile::Slot{state, state.loaded_from});
        }
        const bool only_taken_up = event == MatchEvent::began && state.loaded_from;
        if (slot && !only_taken_up) {
            save(slot, state);
        }
        log.match(event, match);
    };
}

Archive Store::archive(EventLog& log) {
    const auto read = [this](auto question) {
        return [this, question] {
            return worker_.ask(
                [this, question](const std::stop_token&) { return (games_.*question)(); });
        };
    };
    return {.journal = [this, &log] { return journal(log); },
            .newest_unfinished = read(&GameFile::newest_unfinished),
            .records = read(&GameFile::records),
            .clear_records = [this] { worker_.post([this] { games_.clear_records(); }); }};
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
