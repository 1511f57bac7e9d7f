// What goes into a referee and what comes out, all of it plain data.
#pragma once

#include "referee/game_record.hpp"
#include "referee/scenario.hpp"

#include <chrono>
#include <variant>
#include <vector>

namespace ttt {

/// A reading of any clock that does not go backwards. Only the difference between two matters.
using ClockTime = std::chrono::duration<double>;

namespace command {

/// A move by a person at this screen.
struct Play {
    Move move;
};
/// A move by the other side: a level, a script or a distant friend.
struct Reply {
    Move move;
};
/// The verdict on the last move of a puzzle or a lesson.
struct Judge {
    Judgement judgement;
};
/// Takes back a wrong move, once its refutation has been played out.
struct Retry {};
/// Against the computer, both go on to the player's own turn.
struct Undo {};
struct Redo {};
struct Restart {};
/// The next game. The player may change letter; the score stays with the person.
struct Rematch {
    std::optional<Mark> letter{};
};
/// Between two people it is the one to move who resigns, unless another is named.
struct Resign {
    std::optional<Mark> by{};
};
/// Two people have agreed on these.
struct AgreeDraw {};
struct TakeBack {
    /// Their last move goes, with any answer to it.
    Mark whose;
};
/// A room's game as it now stands. Only this can end one, or start the next.
struct Follow {
    GameRecord record;
    /// Nothing while the server has nobody on the clock.
    std::optional<ClockTime> time_left{};
};
/// Nobody wins or loses the game, and it leaves the lists.
struct Discard {};
/// The player gets a hint or the moves' values, and so no star.
struct AskCoach {};
/// The game's code is on the screen. By link, a move can be undone until it `is_sent`.
struct Share {
    bool is_sent = true;
};
struct NameFriend {
    Friend named{};
    /// From the other games with them.
    Score score{};
};
/// Charges the side to move with the time since the last one. Send it before any other command.
struct Time {
    ClockTime now;
};
/// Stops the clock, or starts it again.
struct Pause {
    bool is_paused = true;
};

} // namespace command

using GameCommand = std::variant<command::Play, command::Reply, command::Judge, command::Retry,
                                 command::Undo, command::Redo, command::Restart, command::Rematch,
                                 command::Resign, command::Discard, command::AskCoach,
                                 command::Share, command::NameFriend, command::Time, command::Pause,
                                 command::AgreeDraw, command::TakeBack, command::Follow>;

struct GameEvent {
    enum class Kind : std::uint8_t {
        /// A new game, or the same one from the start. It may come with moves already made.
        began,
        /// A stored game was taken up.
        continued,
        /// A friend's code has brought a new game or new moves.
        arrived,
        moved,
        undone,
        /// Follows any of the others that leaves the game with a result.
        ended,
        /// The clock has passed a whole second.
        clock_ticked,
        /// What is stored has changed, but not the board: help was given, say, or time ran out.
        noted,
        refuted,
        solved,
    };

    Kind kind;
    /// How many moves the game had by then.
    std::size_t length;

    bool operator==(const GameEvent&) const = default;
};

using GameEvents = std::vector<GameEvent>;

} // namespace ttt
