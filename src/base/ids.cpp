// Draws ids from the system's source of chance.
#include "base/ids.hpp"

#include <random>

namespace ttt {
namespace {

std::int64_t random_id() {
    std::random_device source;
    return id_from_bits(std::uniform_int_distribution<std::uint64_t>()(source));
}

} // namespace

GameId new_game_id() {
    return GameId{random_id()};
}

PlayerId new_player_id() {
    return PlayerId{random_id()};
}

} // namespace ttt
