// Tallies, streaks and stars.
#include "match/records.hpp"

#include <algorithm>
#include <map>

namespace ttt {
namespace {

constexpr int discouraging_run = 3;

} // namespace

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
    const std::optional<Level> level = finished.setup().level();
    if (level && level != Level::master && finished.winner() == finished.setup().letter) {
        return static_cast<Level>(index_of(*level) + 1);
    }
    if (level && level != Level::beginner && tally.losses_in_a_row >= discouraging_run) {
        return static_cast<Level>(index_of(*level) - 1);
    }
    return std::nullopt;
}

std::optional<Suggestion> rules_to_suggest(const GameRecord& finished,
                                           const RuleSetRecords& records, const Profile& profile) {
    constexpr int a_few = 3;
    int draws = 0;
    for (const Tally& tally : records.against.values) {
        draws += tally.score.draws;
    }
    const Fact made{profile.player, Topic::offer, "deeper-rules"};
    const bool is_due = finished.setup().rules == RuleSet::classic && finished.result &&
                        !finished.winner() && !finished.setup().is_by_link() &&
                        !finished.setup().is_in_room && !finished.series_after().best_of &&
                        std::max(draws, finished.series_after().score.draws) >= a_few &&
                        !profile.progress.has(made);
    return is_due ? std::optional(Suggestion{RuleSet::ultimate, made}) : std::nullopt;
}

bool LadderQuota::takes(const GameRecord& finished) {
    const bool is_recent = games_++ < discouraging_run;
    // One more than can be shown tells whether the latest added a star.
    return (earns_star(finished) && stars_++ <= most_stars) || is_recent;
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

std::size_t games_played_alone(PlayerId player, const Games& games) {
    return static_cast<std::size_t>(std::ranges::count_if(games, [player](const GameRecord& game) {
        return game.result && !game.setup().is_between_two() && game.setup().player.id == player;
    }));
}

std::vector<Rivalry> rivalries_of(const Games& games) {
    std::vector<Rivalry> rivalries;
    std::map<std::pair<PlayerId, PlayerId>, std::size_t> places;
    for (const GameRecord& game : games) {
        const Setup& setup = game.setup();
        const PlayerId first = setup.player.id;
        const PlayerId second = setup.opponent_id();
        if (!game.result || first == PlayerId::nobody || setup.name(other(setup.letter)).empty()) {
            continue;
        }
        const Mark letter = first < second ? setup.letter : other(setup.letter);
        const auto [place, is_new] =
            places.try_emplace(std::minmax(first, second), rivalries.size());
        if (is_new) {
            rivalries.push_back(
                {{std::string(setup.name(letter)), std::string(setup.name(other(letter)))}});
        }
        Rivalry& rivalry = rivalries[place->second];
        rivalry.games.add(game.result->outcome, letter);
        if (const std::optional<Outcome> outcome = game.series_after().match_outcome()) {
            rivalry.matches.add(*outcome, letter);
        }
    }
    for (Rivalry& rivalry : rivalries) {
        if (std::pair(rivalry.games.losses, rivalry.names[0]) >
            std::pair(rivalry.games.wins, rivalry.names[1])) {
            std::swap(rivalry.names[0], rivalry.names[1]);
            std::swap(rivalry.games.wins, rivalry.games.losses);
            std::swap(rivalry.matches.wins, rivalry.matches.losses);
        }
    }
    return rivalries;
}

} // namespace ttt
