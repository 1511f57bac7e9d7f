#pragma once

#include "match/setup.hpp"

#include <vector>

namespace ttt {

/// The best that the player has done against a level, in rising order.
enum class Honour : std::uint8_t { none, held_with_help, beaten_with_help, held, beaten };

struct Tally {
    Score score;
    /// Wins in a row, now and at best.
    int streak = 0;
    int best_streak = 0;
    Honour honour = Honour::none;
};

struct RuleSetRecords {
    Per<Level, Tally> against;
    Tally two_players;
    /// Newest first.
    std::vector<MatchState> recent;
};

/// All that the tallies need to know of a game.
struct GameResult {
    Setup setup;
    Outcome outcome;
    bool assisted;
};

/// What the finished games add up to.
class Records {
public:
    static constexpr std::size_t recent_kept = 5;

    /// Games come oldest first. Practice and unfinished ones do not count.
    void add(const MatchState& state);
    /// For a game too old to be among the recent ones.
    void count(const GameResult& result);

    const RuleSetRecords& of(RuleSet rules) const { return by_rules_[rules]; }
    bool empty() const { return empty_; }

private:
    Per<RuleSet, RuleSetRecords> by_rules_;
    bool empty_ = true;
};

} // namespace ttt
