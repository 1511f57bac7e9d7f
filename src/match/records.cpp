// Tallies, streaks and stars.
#include "match/records.hpp"

#include <algorithm>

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
        Tally& tally =
            level ? records[setup.rules].against[*level] : records[setup.rules].two_players;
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

} // namespace ttt
