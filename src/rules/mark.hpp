// The two sides, and the ways that a game can end.
#pragma once

#include "base/enums.hpp"

#include <cstdint>
#include <optional>

namespace ttt {

enum class Mark : std::uint8_t { x, o };
template <>
inline constexpr auto enum_names<Mark> = spelled("x", "o");

constexpr Mark other(Mark mark) {
    return mark == Mark::x ? Mark::o : Mark::x;
}

constexpr std::string_view letter_of(Mark mark) {
    return mark == Mark::x ? "X" : "O";
}

enum class Outcome : std::uint8_t { x_wins, o_wins, draw };
template <>
inline constexpr auto enum_names<Outcome> = spelled("X", "O", "draw");

constexpr Outcome win_for(Mark mark) {
    return mark == Mark::x ? Outcome::x_wins : Outcome::o_wins;
}

constexpr std::optional<Mark> winner_of(Outcome outcome) {
    if (outcome == Outcome::draw) {
        return std::nullopt;
    }
    return outcome == Outcome::x_wins ? Mark::x : Mark::o;
}

} // namespace ttt
