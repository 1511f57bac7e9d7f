// Saves and reads through whatever goes wrong, and keeps two copies of the game apart.
#include "store/game_file.hpp"

#include "store/database.hpp"
#include "store/progress_table.hpp"
#include "store/system.hpp"

#include <set>
#include <utility>

namespace ttt {
namespace {

bool is_among(Which which, const GameRecord& record) {
    return which == Which::all || record.setup().is_by_link() ? record.is_worth_keeping()
                                                              : record.can_continue();
}

} // namespace

void GameFile::keep(const Games& games) {
    std::set<GameId> ids;
    for (const GameRecord& game : games) {
        ids.insert(game.id);
    }
    std::erase_if(unsaved_, [&](const GameRecord& older) { return ids.contains(older.id); });
    unsaved_.insert(unsaved_.begin(), games.begin(), games.end());
    std::erase_if(unsaved_, [&](const GameRecord& game) {
        return !game.is_worth_keeping() && !seen_.contains(game.id);
    });
}

void GameFile::clear_records() {
    must_clear_ = true;
    // Emptied and not dropped, because the file may hold an unfinished state of them.
    for (GameRecord& record : unsaved_) {
        if (record.result) {
            record.game = record.game.truncated(0);
            record.series.best_of.reset();
        }
    }
}

std::optional<Notice> GameFile::save() {
    std::map<GameId, Seen> written;
    std::optional<Notice> problem = attempt([&](sql::Connection& connection) {
        GameTable table(connection);
        if (has_changes()) {
            connection.transaction([&] {
                if (must_clear_) {
                    table.clear_records();
                }
                write_facts(connection, unsaved_facts_);
                for (auto record = unsaved_.rbegin(); record != unsaved_.rend(); ++record) {
                    written[record->id] = write(table, *record);
                }
            });
        }
    });
    if (!problem) {
        for (const auto& [id, seen] : written) {
            seen_[id] = seen;
        }
        unsaved_.clear();
        unsaved_facts_.clear();
        must_clear_ = false;
    }
    return problem;
}

GameFile::Seen GameFile::write(GameTable& table, GameRecord record) const {
    Seen seen = seen_.contains(record.id) ? seen_.at(record.id) : Seen{record.id, 0};
    if (table.revision_of(seen.stored_as) > seen.revision) {
        // Another copy has played on in this game, so ours becomes a game of its own.
        seen.stored_as = new_game_id();
    }
    record.id = seen.stored_as;
    table.write({std::move(record), ++seen.revision});
    return seen;
}

Games GameFile::read(Which which) {
    Games games;
    std::set<GameId> outdated;
    for (const GameRecord& record : unsaved_) {
        outdated.insert(
            {record.id, seen_.contains(record.id) ? seen_.at(record.id).stored_as : record.id});
        if (is_among(which, record)) {
            games.push_back(record);
        }
    }
    const std::size_t unsaved_games = games.size();
    const auto take = [&](GameRow&& row) {
        const GameId id = row.record.id;
        const bool is_hidden =
            (must_clear_ && row.record.result) || (row.was_replaced && which != Which::all);
        if (!is_hidden && !outdated.contains(id) && is_among(which, row.record)) {
            if (!row.record.result) {
                seen_[id] = {id, row.revision};
            }
            games.push_back(std::move(row.record));
        }
    };
    const auto start_again = [&] {
        games.erase(games.begin() + static_cast<std::ptrdiff_t>(unsaved_games), games.end());
    };
    const std::optional<Notice> problem = attempt([&](sql::Connection& connection) {
        start_again();
        GameTable table(connection);
        table.read(which, take);
        progress_ = Progress(read_facts(connection));
        if (table.skipped_a_game()) {
            tell_({notice::game_skipped, file_});
        }
    });
    read_failed_ = problem.has_value();
    if (problem && problem->message != Message(notice::newer_version) && !file_.empty()) {
        start_again();
        try {
            Contents contents = read_without_opening(link_target(file_));
            progress_ = Progress(contents.facts);
            for (GameRow& row : contents.games) {
                take(std::move(row));
            }
        } catch (const std::system_error& error) {
            tell_({notice::cannot_read.with("cause", error.code().message()), file_});
        }
    }
    for (const Fact& fact : unsaved_facts_) {
        progress_.add(fact);
    }
    return games;
}

} // namespace ttt
