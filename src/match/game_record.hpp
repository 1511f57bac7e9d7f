// A game as it is stored.
#pragma once

#include "base/date.hpp"
#include "match/series.hpp"
#include "rules/game.hpp"

#include <vector>

namespace ttt {

/// The same on every device that has the game.
enum class GameId : std::int64_t {};

/// Owes nothing to any seed.
GameId new_game_id();

enum class Ending : std::uint8_t { line, draw, resignation, time };
template <>
inline constexpr auto enum_names<Ending> = spelled("line", "draw", "resignation", "time");

struct Result {
    Outcome outcome;
    Ending ending;

    /// As the board shows it; nothing if play can go on.
    static std::optional<Result> of(const Position& position);

    bool operator==(const Result&) const = default;
};

struct GameRecord {
    /// With the score before this game.
    Series series;
    Game game;
    std::optional<Result> result = Result::of(game.position());
    /// A hint, move values, undo or given moves had a part in it.
    bool assisted = false;
    GameId id = new_game_id();
    Date started_at = current_date();
    /// Its code was given out, so a later one may carry it on.
    bool was_shared = false;

    const Setup& setup() const { return series.setup; }
    std::optional<Mark> winner() const {
        return result ? winner_of(result->outcome) : std::nullopt;
    }
    /// An empty board is not, unless it is part of a match that has begun.
    bool is_worth_keeping() const { return game.length() > 0 || series.is_in_mid_match(); }
    bool can_continue() const { return !result && is_worth_keeping(); }
    bool awaits_friend() const {
        return !result && setup().is_by_link() && game.position().turn() != setup().letter;
    }
    /// With this game, if it is over.
    Series series_after() const;
    /// The empty board that a match goes on with, once this game is over.
    std::optional<GameRecord> next_in_match() const;

    /// The person who would give it up: between two, the one to move.
    Mark resigner() const { return setup().lone_player().value_or(game.position().turn()); }
    GameRecord resigned() const;
    /// Whom its review is for: the one person, or between two the loser.
    Mark learner() const {
        const std::optional<Mark> won = winner();
        return setup().lone_player().value_or(won ? other(*won) : setup().letter);
    }

    bool operator==(const GameRecord&) const = default;
};

/// The one played last comes first.
using Games = std::vector<GameRecord>;

/// Without those that other players played alone.
Games games_of(const std::string& player, Games games);

} // namespace ttt
