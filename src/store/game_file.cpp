// Saves and reads through whatever goes wrong.
#include "store/game_file.hpp"

#include <utility>

namespace ttt {

std::optional<Notice> GameFile::open(PlayerId newcomer) {
    bool has_players = false;
    const auto look = [&](Tables& tables) {
        Contents stored;
        tables.read_players(stored);
        has_players = !stored.archive.players.listed().empty();
    };
    std::optional<Notice> problem = attempt(Access::read_some, look);
    if (problem || has_players) {
        return problem;
    }
    return attempt(Access::write_some, [&](Tables& tables) {
        // Another copy may be starting at this moment too.
        look(tables);
        if (!has_players) {
            save_to(tables, {.archive = Archive::of({newcomer}), .playing = newcomer});
        }
    });
}

std::optional<Notice> GameFile::save() {
    std::optional<Notice> problem =
        attempt(Access::write_some, [this](Tables& tables) { save_to(tables, unsaved_); });
    if (!problem) {
        unsaved_ = {};
    }
    return problem;
}

std::variant<ImportTally, Notice> GameFile::import(const Archive& theirs) {
    ImportTally tally;
    const std::optional<Notice> problem = attempt(Access::write_all, [&](Tables& tables) {
        save_to(tables, unsaved_);
        tally = tally_of_import(theirs, tables.read(Scope::everything).archive);
        save_to(tables, {.archive = theirs});
    });
    if (problem) {
        return *problem;
    }
    unsaved_ = {};
    is_stale_ = true;
    return tally;
}

Reading GameFile::read(Scope scope) {
    Reading reading;
    const Access access = scope == Scope::everything ? Access::read_all : Access::read_some;
    const std::optional<Notice> problem = attempt(access, [&](Tables& tables) {
        Contents contents = tables.read(scope);
        reading = {std::move(contents.archive), tables.playing()};
        if (contents.unreadable > 0) {
            tell_({notice::game_skipped, file_});
        }
    });
    if (problem && problem->message != Message(notice::newer_version) && !file_.empty()) {
        try {
            Upgrade found = read_as_it_is();
            reading = {std::move(found.archive), found.playing};
        } catch (const std::system_error& error) {
            tell_({notice::cannot_read.with("cause", error.code().message()), file_});
        }
    }
    if (scope == Scope::in_use) {
        is_stale_ = false;
        stamp_ = problem ? stamp() : stamp_;
    }
    reading.has_failed = problem.has_value();
    unsaved_.apply_to(reading.archive);
    reading.playing = unsaved_.playing.value_or(reading.playing);
    return reading;
}

bool GameFile::is_stale() {
    return is_stale_ || stamp() != stamp_;
}

} // namespace ttt
