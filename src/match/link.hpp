// Which stored game a friend's code belongs to. A code has no id, so its moves have to tell.
#pragma once

#include "match/game_record.hpp"

namespace ttt {

/// One way to take a code.
struct Arrival {
    enum class Handling : std::uint8_t {
        store,
        /// It is stored already, or is someone else's finished game.
        only_show,
        /// The player sent it, and is told so. It is stored once they move.
        own_code
    };

    GameRecord record;
    Handling handling;
};

/// The code may be about a stored game, or may only begin like it. The player has to say.
struct Doubt {
    enum class Kind : std::uint8_t {
        /// This very position was answered.
        answered,
        /// It has moves for the player's side that were not played here.
        skips_moves
    };

    Kind kind;
    Arrival if_same_game;
};

struct CodeMatch {
    /// With a doubt, this takes it for another game.
    Arrival arrival;
    std::optional<Doubt> doubt{};
};

/// `stored` are the unfinished games, and all those by link.
CodeMatch match_code(const Game& sent, const Games& stored, const Person& player);

/// The player opens.
inline Series series_by_link(RuleSet rules, const Person& player) {
    return {{rules, Friend{}, Mark::x, Opener::player, player}};
}

} // namespace ttt
