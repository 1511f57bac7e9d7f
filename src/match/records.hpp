// What the finished games add up to.
#pragma once

#include "match/game_record.hpp"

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
    static constexpr std::size_t recent_kept = 5;

    Per<Level, Tally> against;
    Tally two_players;
    Games recent;
};

using Records = Per<RuleSet, RuleSetRecords>;

Records records_of(const Games& games);

} // namespace ttt
