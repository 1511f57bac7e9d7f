// The days and months of a list of games.
#pragma once

#include "referee/game_record.hpp"

#include <algorithm>
#include <span>

namespace ttt {

/// Where each day or month starts in a list of games whose newest comes first.
class Periods {
public:
    Periods() = default;

    /// `key_of` gives equal values for the games of one period.
    template <class KeyOf>
    Periods(std::span<const GameRecord* const> games, KeyOf key_of) {
        // By halving, because asking for the local time of every game would cost a few frames.
        for (auto first = games.begin(); first != games.end();) {
            starts_.push_back(static_cast<std::size_t>(first - games.begin()));
            const auto period = key_of(local_time((*first)->started_at));
            first = std::partition_point(first + 1, games.end(), [&](const GameRecord* game) {
                return key_of(local_time(game->started_at)) == period;
            });
        }
    }

    /// Periods are counted from the earliest, so that left is back in time.
    std::size_t period_of(std::size_t game) const {
        const auto later = std::ranges::upper_bound(starts_, game);
        return static_cast<std::size_t>(starts_.end() - later);
    }
    std::size_t count() const { return starts_.size(); }

    std::size_t first_game_of(std::size_t period) const {
        return starts_[starts_.size() - 1 - period];
    }

private:
    std::vector<std::size_t> starts_;
};

} // namespace ttt
