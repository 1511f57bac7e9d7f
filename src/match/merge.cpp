// Compares the two states of a game that has the same id on both sides.
#include "match/merge.hpp"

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

void match_players(Games& their_games, Facts& their_facts, const Progress& ours) {
    const Players here(ours);
    const Players there{Progress(their_facts)};
    std::map<std::string, std::string> keys;
    for (const Player& player : there.all()) {
        const bool is_our_first =
            player.key.empty() && (player.name.empty() || here.all().front().name.empty());
        keys[player.key] = here.named(player.name)
                               .value_or(is_our_first ? player : here.newcomer(player.name))
                               .key;
    }
    const auto rename = [&keys](std::string& key) {
        key = keys.contains(key) ? keys.at(key) : key;
    };
    std::erase_if(their_facts,
                  [](const Fact& fact) { return fact.item == Player{}.as_current().item; });
    for (Fact& fact : their_facts) {
        rename(fact.player);
    }
    for (GameRecord& game : their_games) {
        if (!game.setup().is_between_two()) {
            rename(game.series.setup.player.name);
        }
    }
}

Facts news_in(Facts theirs, const Progress& ours) {
    std::erase_if(theirs, [&](const Fact& fact) { return ours.knows(fact); });
    return theirs;
}

} // namespace ttt
