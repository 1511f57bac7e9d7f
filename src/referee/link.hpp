// Which stored game a friend's code belongs to.
#pragma once

#include "referee/game_record.hpp"
#include "rules/game_code.hpp"

namespace ttt {

/// One way to take a code.
struct Arrival {
    enum class Kind : std::uint8_t {
        /// A new game, or more moves of one. Only this kind changes what is stored.
        news,
        /// The same as is stored, or someone else's finished game.
        nothing_new,
        /// The player sent it.
        own_code,
        /// The stored game has gone further.
        old_code
    };

    GameRecord record;
    Kind kind;
    /// The stored game that `record` carries on under another id, or as a game by link.
    std::optional<GameRecord> replaced{};

    /// Neither side is the player's, so there is nothing to play or to store.
    bool is_only_to_review() const { return record.result && !record.setup().is_by_link(); }
};

/// The code may be about a stored game, or may only begin like it. The player has to say.
struct PossibleMatch {
    enum class Kind : std::uint8_t {
        /// It has no id to tell by.
        only_fits,
        /// The same, and this very position was answered.
        answered,
        /// It has moves for the player's side that were not played here.
        skips_moves
    };

    Kind kind;
    GameRecord stored;
    Arrival if_same_game;
};

struct CodeMatch {
    /// If it is none of those games.
    Arrival arrival;
    /// The likeliest first. The player is asked about each in turn, until none is left.
    std::vector<PossibleMatch> possible{};

    /// The player's answer about the first.
    void answer(bool is_same_game);
};

/// `stored` has the unfinished games, and all those by link.
CodeMatch match_code(const SentGame& sent, const Games& stored, const Person& player);

/// From the player's other games with the friend of this game by link.
Score score_with_friend(const GameRecord& record, const Games& stored);

/// The player opens.
inline Series series_by_link(RuleSet rules, const Person& player) {
    return {{rules, Friend{}, Mark::x, Opener::player, player}};
}

} // namespace ttt
