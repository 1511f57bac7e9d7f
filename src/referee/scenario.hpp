// What kind of play this is. The default value is an ordinary game.
#pragma once

#include "base/message.hpp"
#include "referee/series.hpp"
#include "rules/game.hpp"

namespace ttt {

struct GoOn {
    /// For a `Script` to play.
    std::optional<Move> reply{};
    /// The person's best move after that, where it took a search to find.
    std::optional<Move> best_next{};
};
struct Solved {};
/// The line is played out so that the person sees why, and then their move is taken back.
struct Refuted {
    /// Empty to leave the reply to the computer.
    MoveList line;
    Message why{};
};

using Judgement = std::variant<GoOn, Solved, Refuted>;

struct Scenario {
    struct Wording {
        /// Said until the first move.
        Message task{};
        /// Stands in place of the score, where there is none.
        Sentence caption{};
        Sentence again = tr("Play again");
        Sentence leave = tr("Menu");
    };

    /// Nothing to leave it to the series.
    std::optional<Opener> opener{};
    /// Already played at the start. They must be legal.
    MoveList moves{};
    /// A game that counts is scored and saved, and the next starts afresh. Any other is tried again
    /// from its moves, which cannot be undone.
    bool counts = true;
    bool allows_undo = true;
    /// After each move by a person, play waits for a `Judgement` of it.
    bool is_judged = false;
    Wording wording{};
    /// In place of an empty board, for a game that does not count.
    std::optional<Position> start{};
};

/// For practice after a game: no match, no clock, and the computer in a friend's seat.
inline Series for_practice(Series series) {
    series.best_of.reset();
    series.setup.clock = {};
    series.setup.is_in_room = false;
    series.setup.opponent = series.setup.is_by_link() ? Level::hard : series.setup.opponent;
    return series;
}

/// Plays on from a position of a reviewed game.
inline Scenario practice_from(const Game& start,
                              Sentence task = tr("Can you find a better move this time?")) {
    return {.opener = opener_of(start.first()),
            .moves = MoveList(start.moves()),
            .counts = false,
            .wording = {.task = task,
                        .caption = tr("Practice: no score"),
                        .again = tr("Try again"),
                        .leave = tr("End practice")},
            .start = start.start()};
}

} // namespace ttt
