// A room as anyone may see it. docs/server.md has it as JSON.
#pragma once

#include "referee/game_record.hpp"

#include <chrono>
#include <string>

namespace ttt {

/// What the inviter has chosen. It never changes.
struct Terms {
    RuleSet rules = RuleSet::classic;
    std::optional<int> best_of{};
    std::chrono::seconds clock{0};

    bool operator==(const Terms&) const = default;
};

/// What takes the other's consent. It stands until it is answered, or anyone moves.
enum class Offer : std::uint8_t { draw, takeback };
template <>
inline constexpr auto enum_names<Offer> = spelled("draw", "takeback");

/// All that two players can say to each other. Each reads it in their own language.
enum class Emote : std::uint8_t { hello, nice, wow, oops, thanks, good_game };
template <>
inline constexpr auto enum_names<Emote> = spelled("hello", "nice", "wow", "oops", "thanks",
                                                  "good-game");

/// Whoever has one of the two seats.
struct Guest {
    std::string name{};
    bool is_present = false;
    /// With the game in hand, once it is over.
    int wins = 0;
    bool wants_rematch = false;
    std::optional<Offer> offer{};
    /// Their last, and how many they have sent, which tells a new one from a repeat.
    std::optional<Emote> emote{};
    int emotes = 0;

    bool operator==(const Guest&) const = default;
};

struct RoomState {
    /// A game's number has to fit in its id.
    static constexpr int most_games = 65'000;

    std::string id{};
    /// It grows with every change.
    std::int64_t revision = 0;
    Terms terms{};
    /// Of the game, counted from one.
    int number = 1;
    Game game{terms.rules, Mark::x};
    std::optional<Result> result{};
    int draws = 0;
    /// In this game. They tell two visits to the same position apart.
    int takebacks = 0;
    /// For the move in hand, when this was sent. Nothing while nobody is on the clock.
    std::optional<std::chrono::milliseconds> time_left{};
    Per<Mark, std::optional<Guest>> seats{};

    bool is_full() const { return seats[Mark::x] && seats[Mark::o]; }
    /// Someone with no name, who is away, if the seat is free.
    const Guest& guest(Mark mark) const {
        static const Guest nobody;
        return seats[mark] ? *seats[mark] : nobody;
    }

    /// Before this game, counted for that side.
    Score score_before(Mark mark) const {
        Score last;
        if (result) {
            last.add(result->outcome, mark);
        }
        return {guest(mark).wins - last.wins, draws - last.draws,
                guest(other(mark)).wins - last.losses};
    }

    bool operator==(const RoomState&) const = default;
};

} // namespace ttt
