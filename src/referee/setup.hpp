// Who is playing what.
#pragma once

#include "ai/level.hpp"
#include "base/ids.hpp"
#include "rules/mark.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <variant>

namespace ttt {

struct Person {
    /// Between two people, nobody until they give a name.
    PlayerId id = PlayerId::nobody;
    /// What that player is called now. It is not stored with a game.
    std::string name{};
    /// Between two people: they are shown the other side's threats.
    bool has_helper = false;

    bool operator==(const Person&) const = default;
};

/// Plays the replies that a scenario's goal gives.
struct Script {
    bool operator==(const Script&) const = default;
};

/// Never answers here. The game waits until their move comes in a code, or from a room.
struct Friend {
    /// Each game has one from the start, named or not, and a rematch has the same.
    PlayerId id = PlayerId::nobody;
    std::string name{};

    bool operator==(const Friend&) const = default;
};

/// Who makes a mark's moves.
using Seat = std::variant<Person, Level, Script, Friend>;

/// Who opens each game. Between two people, a letter opens the first game and then they alternate.
enum class Opener : std::uint8_t { toss, player, computer, x, o };

constexpr Opener opener_of(Mark mark) {
    return mark == Mark::x ? Opener::x : Opener::o;
}
template <>
inline constexpr auto enum_names<Opener> = spelled("toss", "player", "computer", "x", "o");

struct Setup {
    static constexpr std::chrono::seconds longest_clock{3600};

    RuleSet rules = RuleSet::classic;
    Seat opponent{};
    /// The player's letter; between two people, player 1's.
    Mark letter = Mark::x;
    Opener opener = Opener::x;
    Person player{};
    /// For each move after a game's first. Zero for no clock.
    std::chrono::seconds clock{0};
    /// A server has the last word on it. With two people in its seats, it is only watched.
    bool is_in_room = false;

    Seat seat(Mark mark) const { return mark == letter ? Seat(player) : opponent; }

    /// Whether both seats are at this screen.
    bool is_between_two() const { return std::holds_alternative<Person>(opponent); }
    /// Against a friend elsewhere, by codes or in a room.
    bool is_by_link() const { return std::holds_alternative<Friend>(opponent); }
    bool is_by_code() const { return is_by_link() && !is_in_room; }
    bool is_watched() const { return is_in_room && is_between_two(); }
    /// Null unless that mark is a person's at this screen.
    const Person* person(Mark mark) const {
        return mark == letter ? &player : std::get_if<Person>(&opponent);
    }
    /// Only between two people.
    Person& seated(Mark mark) { return mark == letter ? player : std::get<Person>(opponent); }
    /// Nobody for the computer.
    PlayerId opponent_id() const {
        if (const Friend* const distant = std::get_if<Friend>(&opponent)) {
            return distant->id;
        }
        return is_between_two() ? std::get<Person>(opponent).id : PlayerId::nobody;
    }
    /// Empty for the computer, and for someone who has given none.
    std::string_view name(Mark mark) const {
        const Friend* const distant = mark == letter ? nullptr : std::get_if<Friend>(&opponent);
        if (distant != nullptr) {
            return distant->name;
        }
        return person(mark) == nullptr ? std::string_view() : person(mark)->name;
    }
    bool has_helper(Mark mark) const { return person(mark) != nullptr && person(mark)->has_helper; }
    /// Nothing unless the opponent is the computer.
    std::optional<Level> level() const {
        const Level* found = std::get_if<Level>(&opponent);
        return found == nullptr ? std::nullopt : std::optional(*found);
    }
    std::optional<Mark> lone_player() const {
        return is_between_two() ? std::nullopt : std::optional(letter);
    }

    bool is_person(Mark mark) const { return is_between_two() ? !is_in_room : mark == letter; }
    bool operator==(const Setup&) const = default;
};

} // namespace ttt
