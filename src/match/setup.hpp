// Who is playing what.
#pragma once

#include "ai/level.hpp"
#include "rules/mark.hpp"

#include <optional>
#include <string>
#include <variant>

namespace ttt {

struct Person {
    /// Empty until they give one.
    std::string name{};

    bool operator==(const Person&) const = default;
};

/// Who makes a mark's moves.
using Seat = std::variant<Person, Level>;

/// Who opens each game. Between two people, a letter opens the first game and then they alternate.
enum class Opener : std::uint8_t { toss, player, computer, x, o };
template <>
inline constexpr auto enum_names<Opener> = spelled("toss", "player", "computer", "x", "o");

struct Setup {
    RuleSet rules = RuleSet::classic;
    Seat opponent{};
    /// The player's letter; between two people, player 1's.
    Mark letter = Mark::x;
    Opener opener = Opener::x;
    Person player{};

    Seat seat(Mark mark) const { return mark == letter ? Seat(player) : opponent; }

    /// Both are nothing between two people.
    std::optional<Level> level() const {
        const Level* found = std::get_if<Level>(&opponent);
        return found == nullptr ? std::nullopt : std::optional(*found);
    }
    std::optional<Mark> lone_player() const {
        return level() ? std::optional(letter) : std::nullopt;
    }

    bool is_person(Mark mark) const { return mark == letter || !level(); }
    bool operator==(const Setup&) const = default;
};

} // namespace ttt
