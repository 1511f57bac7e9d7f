// A game as it is stored.
#pragma once

#include "base/date.hpp"
#include "referee/series.hpp"
#include "rules/game.hpp"

#include <tuple>
#include <vector>

namespace ttt {

enum class Ending : std::uint8_t { line, draw, resignation, time, agreement };
template <>
inline constexpr auto enum_names<Ending> = spelled("line", "draw", "resignation", "time",
                                                   "agreement");

struct Result {
    Outcome outcome;
    Ending ending;

    /// As the board shows it; nothing if play can go on.
    static std::optional<Result> of(const Position& position);

    /// Whether a game that stands so can have ended so.
    bool fits(const Position& position) const;

    bool operator==(const Result&) const = default;
};

/// Of a game that has no result.
enum class GameStatus : std::uint8_t {
    open,
    /// Its room has closed, or release 1 put a newer game in its place. It is listed, not offered.
    abandoned,
    /// It is kept, unseen, so that an older copy of it does not come back.
    discarded
};
template <>
inline constexpr auto enum_names<GameStatus> = spelled("unfinished", "abandoned", "discarded");

struct GameRecord {
    /// With the score before this game.
    Series series;
    Game game;
    std::optional<Result> result = Result::of(game.position());
    /// A hint, move values, undo or given moves had a part in it.
    bool assisted = false;
    GameId id = new_game_id();
    Date started_at = current_date();
    /// The store sets it, and makes each later than the last whatever the clock says.
    Date saved_at{};
    GameStatus status = GameStatus::open;
    /// Its code was given out, so a later one may carry it on.
    bool was_shared = false;
    /// It came by a code with no id, so the friend may know it by another.
    bool has_private_id = false;
    /// The start of `history`, up to the last move that was taken back.
    std::string undone{};

    const Setup& setup() const { return series.setup; }
    std::optional<Mark> winner() const {
        return result ? winner_of(result->outcome) : std::nullopt;
    }
    /// An empty board with no result, that is in no room, and not even part of a match under way.
    bool is_blank() const {
        return game.length() == 0 && !result && !series.is_in_mid_match() && !setup().is_in_room;
    }
    bool is_listed() const { return !is_blank() && status != GameStatus::discarded; }
    bool can_continue() const { return !result && is_listed(); }
    /// The empty board that a running score waits on.
    bool holds_score() const {
        return is_blank() && status == GameStatus::open && series.score.games() > 0 &&
               !setup().is_by_link();
    }
    bool awaits_friend() const {
        const bool is_alone = setup().is_in_room && setup().opponent_id() == PlayerId::nobody;
        return !result && setup().is_by_link() &&
               (is_alone || game.position().turn() != setup().letter);
    }
    /// The player has ended it, and the friend has yet to see how.
    bool awaits_sending() const {
        return setup().is_by_code() && game.position().outcome() &&
               game.position().turn() != setup().letter;
    }

    /// Text that only ever grows as the game is played, so that a later state's starts with an
    /// earlier one's. It has each move's digits, and a dash for each digit taken back. By link it
    /// ends at the friend's last move, since the answer to that may yet be changed. In a room it is
    /// empty: whatever the server said last is right.
    std::string history() const;
    void take_back_to(std::size_t length);

    /// With this game, if it is over.
    Series series_after() const;
    /// The empty board that follows it, with the same id whoever asks.
    GameRecord next_game() const;
    GameId next_id() const;

    /// The person who would give it up: between two, the one to move.
    Mark resigner() const { return setup().lone_player().value_or(game.position().turn()); }
    GameRecord discarded() const;
    /// Whom its review is for: the one person, or between two the loser.
    Mark learner() const {
        const std::optional<Mark> won = winner();
        return setup().lone_player().value_or(won ? other(*won) : setup().letter);
    }

    /// Of two states with the same history, the later has the greater value.
    auto precedence() const {
        const Result ended = result.value_or(Result{});
        return std::tuple(result.has_value(), saved_at, status, game.length(), assisted, was_shared,
                          ended.outcome, ended.ending);
    }
    bool operator==(const GameRecord&) const = default;
};

/// Whether `later` has all that `earlier` has, and so takes its place.
bool gives_way_to(const GameRecord& earlier, const GameRecord& later);

/// Until they are named, or known from an earlier game.
inline Friend friend_in(GameId game, Mark their_letter) {
    return {id_derived_from<PlayerId>(game, their_letter == Mark::x ? Offspring::friend_as_x
                                                                    : Offspring::friend_as_o)};
}

/// The one played last comes first.
using Games = std::vector<GameRecord>;

/// Those that a list shows, without the ones that other players played alone.
Games games_of(PlayerId player, Games games);

/// What Continue offers that player. Those that wait for a friend come last.
Games unfinished_games_of(PlayerId player, Games games);

/// The next game of a running score, if that player has played nothing since.
std::optional<GameRecord> running_score_of(PlayerId player, const Games& games);

} // namespace ttt
