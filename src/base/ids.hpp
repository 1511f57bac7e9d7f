// What tells games, and people, apart. An id is the same on every device.
#pragma once

#include "base/random.hpp"

#include <cstdint>

namespace ttt {

enum class GameId : std::int64_t {};
// NOLINTNEXTLINE(performance-enum-size): its other values have no names.
enum class PlayerId : std::int64_t { nobody };

/// Owes nothing to any seed.
GameId new_game_id();
PlayerId new_player_id();

/// What an id that is worked out from a game's stands for.
enum class Offspring : std::uint8_t {
    next_game = 1,
    its_player,
    its_opponent,
    friend_as_x,
    friend_as_o
};

/// Never zero, and short enough to write in a code.
constexpr std::int64_t id_from_bits(std::uint64_t bits) {
    constexpr std::uint64_t fifty_bits = (std::uint64_t{1} << 50) - 1;
    return static_cast<std::int64_t>(1 + bits % fifty_bits);
}

/// Two devices that work it out from the same game get the same id.
template <class Id>
Id id_derived_from(GameId game, Offspring offspring) {
    const Seed seed = derive(static_cast<Seed>(game), static_cast<std::uint64_t>(offspring));
    return Id{id_from_bits(static_cast<std::uint64_t>(seed))};
}

} // namespace ttt
