// A save reads, merges, and writes what differs.
#include "format/tables.hpp"

namespace ttt {
namespace {

using GameIds = std::set<GameId>;

/// Joining or removing a player changes their rows, wherever those are.
bool touches_every_game(const Changes& changes) {
    return changes.clears_records ||
           std::ranges::any_of(changes.archive.players.entries(), [](const auto& entry) {
               return entry.second.role == Role::removed ||
                      entry.second.same_as != PlayerId::nobody;
           });
}

bool ends_a_game(const Archive& changes) {
    return std::ranges::any_of(changes.games, [](const auto& entry) {
        return std::ranges::any_of(entry.second, [](const GameRecord& game) {
            return game.result || game.status != GameStatus::open;
        });
    });
}

GameIds ids_in(const Archive& archive) {
    GameIds ids;
    for (const auto& [id, lines] : archive.games) {
        ids.insert(ids.end(), id);
    }
    return ids;
}

Rows rows_of(const Archive& archive, GameId id) {
    Rows rows;
    if (const auto found = archive.games.find(id); found != archive.games.end()) {
        for (const GameRecord& game : found->second) {
            rows.push_back(row_of(game));
        }
    }
    return rows;
}

Edits edits_between(const Archive& before, const GameIds& was_in_use, const Archive& after,
                    const GameIds& in_use) {
    Edits edits;
    for (const auto& [id, player] : after.players.entries()) {
        if (!before.players.knows(id) || before.players.entries().at(id) != player) {
            edits.players.push_back(player);
        }
    }
    edits.facts = after.progress.facts();
    std::erase_if(edits.facts, [&](const Fact& fact) { return before.progress.has(fact); });
    edits.facts_forgotten = before.progress.facts();
    std::erase_if(edits.facts_forgotten, [&](const Fact& fact) {
        return Profile{after.progress, fact.player}.has(fact.topic, fact.item);
    });
    GameIds ids = ids_in(before);
    ids.merge(ids_in(after));
    for (const GameId id : ids) {
        Rows rows = rows_of(after, id);
        if (rows != rows_of(before, id) || in_use.contains(id) != was_in_use.contains(id)) {
            edits.games.push_back({id, std::move(rows), in_use.contains(id)});
        }
    }
    return edits;
}

} // namespace

Contents Tables::read(Scope scope) {
    Contents contents;
    read_players(contents);
    read_progress(contents);
    read_games(scope, contents);
    return contents;
}

void Changes::add(const Changes& later) {
    if (later.clears_records) {
        clears_records = true;
        // Discarded and not forgotten, because an unfinished state of it may be stored.
        for (auto& [id, lines] : archive.games) {
            for (GameRecord& game : lines) {
                game = game.result ? game.discarded() : game;
            }
        }
    }
    archive.merge(later.archive);
    playing = later.playing ? later.playing : playing;
}

void Changes::apply_to(Archive& stored) const {
    if (clears_records) {
        stored.clear_records();
    }
    stored.merge(archive);
}

void save_to(Tables& tables, const Changes& changes) {
    const bool is_whole = touches_every_game(changes);
    // A mere move leaves every other game as it is.
    const bool tidies = is_whole || ends_a_game(changes.archive);
    Contents stored;
    tables.read_players(stored);
    const Players players = stored.archive.players;
    if (is_whole || !changes.archive.progress.empty()) {
        tables.read_progress(stored);
    }
    if (tidies) {
        tables.read_games(Scope::in_use, stored);
    }
    const GameIds was_in_use = ids_in(stored.archive);
    if (is_whole) {
        tables.read_games(Scope::everything, stored);
    } else {
        for (const auto& [id, lines] : changes.archive.games) {
            tables.read_game(id, stored);
        }
    }
    Archive after = stored.archive;
    changes.apply_to(after);
    if (tidies) {
        after.sweep();
    }
    // Reading makes up the entry of a player who has rows and none, and that is yet to be stored.
    stored.archive.players = players;
    Edits edits = edits_between(stored.archive, was_in_use, after,
                                tidies ? after.games_in_use() : ids_in(after));
    edits.playing = changes.playing;
    tables.write(edits);
}

Edits edits_for(const Archive& archive) {
    return edits_between({}, {}, archive, archive.games_in_use());
}

} // namespace ttt
