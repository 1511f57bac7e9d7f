// Which stored game a friend's code belongs to. A code has no id, so its moves have to tell.
#pragma once

#include "match/game_record.hpp"

namespace ttt {

struct Arrival {
    /// A stored game carried on, or a new one. The side to move is the player's.
    GameRecord record;
    /// It is not worth storing if it is someone else's finished game, or the player's own code.
    bool is_to_be_stored;
    /// A stored game in which this very position was answered. The code is then either an old one,
    /// or another friend's with the same opening.
    std::optional<GameRecord> answered{};

    bool is_own_code() const { return !is_to_be_stored && !record.result; }
};

Arrival arrival_of(const Game& sent, const Games& unfinished, const Person& player);

/// The player opens.
inline Series series_by_link(RuleSet rules, const Person& player) {
    return {{rules, Friend{}, Mark::x, Opener::player, player}};
}

} // namespace ttt
