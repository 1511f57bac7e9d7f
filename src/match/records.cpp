// Tallies, streaks and honours.
#include "match/records.hpp"

#include <algorithm>

namespace ttt {
namespace {

Honour honour_for(const GameRecord& record) {
    const std::optional<Level> level = record.setup().level();
    if (level && record.winner() == record.setup().letter) {
        return record.assisted ? Honour::beaten_with_help : Honour::beaten;
    }
    if (level && !record.winner() && plays_perfectly(*level, record.setup().rules)) {
        return record.assisted ? Honour::held_with_help : Honour::held;
    }
    return Honour::none;
}

} // namespace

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
        tally.honour = std::max(tally.honour, honour_for(*game));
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
