// Tallies, streaks and stars.
#include "match/records.hpp"

#include <algorithm>
#include <map>

namespace ttt {

bool earns_star(const GameRecord& record) {
    const Setup& setup = record.setup();
    const std::optional<Level> level = setup.level();
    if (!level || !record.result || record.assisted) {
        return false;
    }
    const std::optional<Mark> winner = record.winner();
    return winner ? winner == setup.letter : cannot_be_beaten(*level, setup.rules);
}

bool adds_star(const GameRecord& finished, const Tally& tally) {
    return earns_star(finished) && tally.games_worth_a_star <= most_stars;
}

std::optional<Level> level_to_offer(const GameRecord& finished, const Tally& tally) {
    constexpr int discouraging_run = 3;
    const std::optional<Level> level = finished.setup().level();
    if (level && level != Level::master && finished.winner() == finished.setup().letter) {
        return static_cast<Level>(index_of(*level) + 1);
    }
    if (level && level != Level::beginner && tally.losses_in_a_row >= discouraging_run) {
        return static_cast<Level>(index_of(*level) - 1);
    }
    return std::nullopt;
}

Records records_of(const Games& games) {
    Records records;
    for (auto game = games.rbegin(); game != games.rend(); ++game) {
        if (!game->result) {
            continue;
        }
        const Setup& setup = game->setup();
        const std::optional<Level> level = setup.level();
        RuleSetRecords& own = records[setup.rules];
        Tally& with_people = setup.is_by_link() ? own.by_link : own.two_players;
        Tally& tally = level ? own.against[*level] : with_people;
        tally.score.add(game->result->outcome, setup.letter);
        tally.streak = game->winner() == setup.letter ? tally.streak + 1 : 0;
        tally.best_streak = std::max(tally.best_streak, tally.streak);
        const bool is_loss = game->winner() == other(setup.letter);
        tally.losses_in_a_row = is_loss ? tally.losses_in_a_row + 1 : 0;
        tally.games_worth_a_star += earns_star(*game) ? 1 : 0;
    }
    for (const GameRecord& game : games) {
        Games& recent = records[game.setup().rules].recent;
        if (game.result && recent.size() < RuleSetRecords::recent_kept) {
            recent.push_back(game);
        }
    }
    return records;
}

std::vector<Rivalry> rivalries_of(const Games& games, const Players& players) {
    std::vector<Rivalry> rivalries;
    std::map<std::array<std::string, 2>, std::size_t> places;
    for (const GameRecord& game : games) {
        const Setup& setup = game.setup();
        const Person* const second = std::get_if<Person>(&setup.opponent);
        if (!game.result || second == nullptr || second->name.empty() ||
            setup.player.name.empty()) {
            continue;
        }
        std::array names{players.present_name(setup.player.name, game.started_at),
                         players.present_name(second->name, game.started_at)};
        const bool is_in_order = names[0] <= names[1];
        std::ranges::sort(names);
        const auto [place, is_new] = places.try_emplace(names, rivalries.size());
        Rivalry& rivalry =
            is_new ? rivalries.emplace_back(Rivalry{names}) : rivalries[place->second];
        const Mark letter = is_in_order ? setup.letter : other(setup.letter);
        rivalry.games.add(game.result->outcome, letter);
        if (const std::optional<Outcome> outcome = game.series_after().match_outcome()) {
            rivalry.matches.add(*outcome, letter);
        }
    }
    for (Rivalry& rivalry : rivalries) {
        if (rivalry.games.losses > rivalry.games.wins) {
            std::swap(rivalry.names[0], rivalry.names[1]);
            std::swap(rivalry.games.wins, rivalry.games.losses);
            std::swap(rivalry.matches.wins, rivalry.matches.losses);
        }
    }
    return rivalries;
}

} // namespace ttt
