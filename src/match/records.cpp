#include "match/records.hpp"

#include <algorithm>

namespace ttt {
namespace {

Honour honour_for(const GameResult& result) {
    const auto& [setup, outcome, assisted] = result;
    if (!setup.computer) {
        return Honour::none;
    }
    if (outcome == win_for(setup.letter)) {
        return assisted ? Honour::beaten_with_help : Honour::beaten;
    }
    if (outcome == Outcome::draw && plays_perfectly(*setup.computer, setup.rules)) {
        return assisted ? Honour::held_with_help : Honour::held;
    }
    return Honour::none;
}

} // namespace

void Records::count(const GameResult& result) {
    const Setup& setup = result.setup;
    RuleSetRecords& records = by_rules_[setup.rules];
    Tally& tally = setup.computer ? records.against[*setup.computer] : records.two_players;
    tally.score.add(result.outcome, setup.letter);
    tally.streak = result.outcome == win_for(setup.letter) ? tally.streak + 1 : 0;
    tally.best_streak = std::max(tally.best_streak, tally.streak);
    tally.honour = std::max(tally.honour, honour_for(result));
    empty_ = false;
}

void Records::add(const MatchState& state) {
    const std::optional<Outcome> outcome = state.game.position().outcome();
    if (!outcome || state.practice_from) {
        return;
    }
    count({state.setup, *outcome, state.assisted});
    std::vector<MatchState>& recent = by_rules_[state.setup.rules].recent;
    if (recent.size() == recent_kept) {
        recent.pop_back();
    }
    recent.insert(recent.begin(), state);
}

} // namespace ttt
