// Compares the two states of a game that has the same id on both sides.
#include "match/merge.hpp"

#include "base/enums.hpp"
#include "match/players.hpp"

#include <map>

namespace ttt {
namespace {

bool leads_to(const GameRecord& earlier, const GameRecord& later) {
    return earlier.game.leads_to(later.game) &&
           (!earlier.result || (earlier.result == later.result && earlier.game == later.game));
}

/// The same on every device, so that the branch is known when it comes again.
GameId id_of_branch(GameId trunk) {
    return GameId{static_cast<std::int64_t>(Random(static_cast<Seed>(trunk)).next() >> 1)};
}

/// One side may have renamed them since the other last heard of it.
std::optional<Player> same_player(const Player& theirs, const Players& there, const Players& here) {
    const auto ours = std::ranges::find(here.all(), theirs.key, &Player::key);
    const bool shares_key = ours != here.all().end();
    if (shares_key && (here.has_known(theirs) || there.has_known(*ours))) {
        return *ours;
    }
    if (std::optional<Player> namesake = here.named(theirs.name)) {
        return namesake;
    }
    return shares_key && (theirs.name.empty() || ours->name.empty()) ? std::optional(*ours)
                                                                     : std::nullopt;
}

bool names_differ(const Player& one, const Player& other) {
    return !one.name.empty() && !other.name.empty() && fold_case(one.name) != fold_case(other.name);
}

/// Their stars are kept, for when they are added by name.
void take_off_list(const Player& player, Facts& facts) {
    std::ranges::replace(facts, player.as_fact(), Player{player.key, ""}.as_fact());
    facts.push_back(player.as_former());
}

/// For each player's key on the other device, their key here.
using NewKeys = std::map<std::string, std::string>;

void change_keys(const NewKeys& keys, Games& games, Facts& facts) {
    const auto change = [&keys](std::string& key) {
        key = keys.contains(key) ? keys.at(key) : key;
    };
    for (Fact& fact : facts) {
        change(fact.player);
    }
    for (GameRecord& game : games) {
        if (!game.setup().is_between_two()) {
            change(game.series.setup.player.name);
        }
    }
}

} // namespace

Games news_in(const Games& theirs, const Games& ours) {
    std::map<GameId, const GameRecord*> by_id;
    // After a merge, each side has the trunk's id on its own branch.
    std::map<GameId, const GameRecord*> by_branch_id;
    for (const GameRecord& game : ours) {
        by_id[game.id] = by_branch_id[id_of_branch(game.id)] = &game;
    }
    Games news;
    for (GameRecord game : theirs) {
        const auto is_known_in = [&](const auto& games) {
            return games.contains(game.id) && leads_to(game, *games.at(game.id));
        };
        if (is_known_in(by_branch_id)) {
            continue;
        }
        while (by_id.contains(game.id) && !is_known_in(by_id) &&
               !leads_to(*by_id.at(game.id), game)) {
            game.id = id_of_branch(game.id);
        }
        if (!is_known_in(by_id)) {
            news.push_back(std::move(game));
        }
    }
    return news;
}

int match_players(Games& their_games, Facts& their_facts, const Progress& ours) {
    const Players here(ours);
    const Players there{Progress(their_facts)};
    NewKeys keys;
    std::size_t listed = here.all().size();
    int left_out = 0;
    for (const Player& player : there.all()) {
        if (const std::optional<Player> known = same_player(player, there, here)) {
            keys[player.key] = known->key;
            if (names_differ(*known, player)) {
                their_facts.push_back(player.as_former());
            }
            continue;
        }
        const Player newcomer = here.newcomer(player.name);
        keys[player.key] = newcomer.key;
        // What is known here wins, so someone who was taken off the list stays off it.
        const bool joins_list = !ours.knows(newcomer.as_fact());
        if (joins_list && ++listed > Players::most) {
            take_off_list(player, their_facts);
            ++left_out;
        }
    }
    std::erase_if(their_facts,
                  [](const Fact& fact) { return fact.item == Player{}.as_current().item; });
    change_keys(keys, their_games, their_facts);
    return left_out;
}

Facts news_in(Facts theirs, const Progress& ours) {
    std::erase_if(theirs, [&](const Fact& fact) { return ours.knows(fact); });
    return theirs;
}

} // namespace ttt
