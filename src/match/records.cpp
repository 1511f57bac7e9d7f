#include "match/records.hpp"

#include <algorithm>

namespace ttt {
namespace {

Honour honour_for(const MatchState& state, Outcome outcome) {
    const Setup& setup = state.setup;
    if (!setup.computer) {
        return Honour::none;
    }
    if (outcome == win_for(setup.letter)) {
        return state.assisted ? Honour::beaten_with_help : Honour::beaten;
    }
    if (outcome == Outcome::draw && plays_perfectly(*setup.computer, setup.rules)) {
        return state.assisted ? Honour::held_with_help : Honour::held;
    }
    return Honour::none;
}

} // namespace

void Records::add(const MatchState& state) {
    const std::optional<Outcome> outcome = state.game.position().outcome();
    if (!outcome || state.practice_from) {
        return;
    }
    const Setup& setup = state.setup;
    RuleSetRecords& records = by_rules_[setup.rules];
    Tally& tally = setup.computer ? records.against[*setup.computer] : records.two_players;
    tally.score.add(*outcome, setup.letter);
    tally.streak = outcome == win_for(setup.letter) ? tally.streak + 1 : 0;
    tally.best_streak = std::max(tally.best_streak, tally.streak);
    tally.honour = std::max(tally.honour, honour_for(state, *outcome));

    if (records.recent.size() == recent_kept) {
        records.recent.pop_back();
    }
    records.recent.insert(records.recent.begin(), state);
    empty_ = false;
}

} // namespace ttt
