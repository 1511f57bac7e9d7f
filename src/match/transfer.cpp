// Compares an archive with another device's.
#include "match/transfer.hpp"

#include "base/name.hpp"

#include <utility>

namespace ttt {
namespace {

std::set<PlayerId> players_with_records(const Archive& archive) {
    std::set<PlayerId> ids;
    for (const Fact& fact : archive.progress.facts()) {
        ids.insert(fact.player);
    }
    for (const auto& [id, lines] : archive.games) {
        for (const GameRecord& game : lines) {
            ids.insert({game.setup().player.id, game.setup().opponent_id()});
        }
    }
    return ids;
}

/// The people that `some` knows, by the ids that they have in `all`.
std::set<PlayerId> people_of(const Players& some, const Players& all) {
    std::set<PlayerId> ids;
    for (const auto& [id, entry] : some.entries()) {
        ids.insert(all[id].id);
    }
    return ids;
}

bool has_same_state(const Archive& archive, const GameRecord& game) {
    const auto found = archive.games.find(game.id);
    return found != archive.games.end() &&
           std::ranges::any_of(found->second, [&](const GameRecord& line) {
               return line.game == game.game && line.result == game.result &&
                      line.is_listed() == game.is_listed() &&
                      line.setup().letter == game.setup().letter;
           });
}

} // namespace

Archive for_export(Archive archive) {
    std::erase_if(archive.games, [](const auto& entry) {
        return std::ranges::all_of(entry.second, [](const GameRecord& game) {
            return game.is_blank() || (game.setup().is_in_room && !game.result);
        });
    });
    for (const Fact& fact : std::exchange(archive.progress, {}).facts()) {
        if (fact.topic != Topic::seat) {
            archive.progress.merge(fact);
        }
    }
    const std::set<PlayerId> with_records = players_with_records(archive);
    Players exported;
    for (const auto& [id, entry] : archive.players.entries()) {
        const Player person = archive.players[id];
        if (with_records.contains(person.id) ||
            (person.role == Role::player && !person.name.empty())) {
            exported.merge(entry);
        }
    }
    archive.players = exported;
    return archive;
}

Archive for_import(Archive theirs, const Players& ours) {
    // A games.db also has what is that device's own business, such as whom it has removed.
    theirs = for_export(std::move(theirs));
    std::map<PlayerId, PlayerId> known_as;
    for (const auto& [id, entry] : theirs.players.entries()) {
        if (ours.knows(id) && ours[id].role != Role::removed) {
            known_as[theirs.players[id].id] = id;
        }
    }
    const auto spare = [&](PlayerId& id) {
        const auto known = known_as.find(theirs.players[id].id);
        id = ours[id].role == Role::removed && known != known_as.end() ? known->second : id;
    };
    Archive spared;
    for (auto [id, entry] : theirs.players.entries()) {
        spare(entry.id);
        spare(entry.same_as);
        spared.merge(entry);
    }
    for (Fact fact : theirs.progress.facts()) {
        spare(fact.player);
        spared.merge(fact);
    }
    for (auto& [id, lines] : theirs.games) {
        for (GameRecord& game : lines) {
            spare(game.series.setup.player.id);
            if (auto* const second = std::get_if<Person>(&game.series.setup.opponent)) {
                spare(second->id);
            }
            spared.merge(std::move(game));
        }
    }
    return spared;
}

std::vector<Namesakes> namesakes_in(const Archive& theirs, const Archive& ours) {
    Archive both{ours.players};
    both.merge(Archive{theirs.players});
    const std::set<PlayerId> here = people_of(ours.players, both.players);
    // Someone who is in their file already is not also another of its players.
    std::set<PlayerId> taken = people_of(theirs.players, both.players);
    const std::set<PlayerId> with_records = players_with_records(ours);
    std::vector<Namesakes> found;
    for (const Role role : {Role::player, Role::distant}) {
        for (const Player& newcomer : theirs.players.listed(role)) {
            for (const Player& known : ours.players.listed(role)) {
                const bool is_named = !known.name.empty();
                if (!here.contains(both.players[newcomer.id].id) &&
                    is_same_name(known.name, newcomer.name) && (is_named || role == Role::player) &&
                    taken.insert(both.players[known.id].id).second) {
                    found.push_back(
                        {known, newcomer, !is_named && !with_records.contains(known.id)});
                    break;
                }
            }
        }
    }
    return found;
}

ImportTally tally_of_import(const Archive& theirs, const Archive& ours) {
    Archive before = ours;
    before.merge(Archive{theirs.players});
    Archive after = before;
    after.merge(theirs);
    ImportTally tally{.has_progress = after.progress != before.progress};
    const std::set<PlayerId> here = people_of(ours.players, after.players);
    for (const Player& player : after.players.listed()) {
        tally.players += here.contains(player.id) ? 0U : 1U;
    }
    for (const auto& [id, lines] : theirs.games) {
        for (const GameRecord& game : lines) {
            const bool is_left_out = !game.setup().is_between_two() &&
                                     after.players[game.setup().player.id].role == Role::removed;
            const bool is_new = has_same_state(after, game) && !has_same_state(before, game);
            tally.games_left_out += game.is_listed() && is_left_out ? 1U : 0U;
            tally.games += game.is_listed() && is_new ? 1U : 0U;
        }
    }
    return tally;
}

std::size_t count_listed(const Archive& archive) {
    std::ptrdiff_t count = 0;
    for (const auto& [id, lines] : archive.games) {
        count += std::ranges::count_if(lines, &GameRecord::is_listed);
    }
    return static_cast<std::size_t>(count);
}

} // namespace ttt
