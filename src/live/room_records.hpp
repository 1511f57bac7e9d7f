// A room's games among the player's own.
#pragma once

#include "room/state.hpp"
#include "store/store.hpp"

namespace ttt {

/// With no seat, as someone who watches sees it.
GameRecord record_of(const RoomState& state, std::optional<Mark> seat, const Person& player);

/// Saves whatever is new: the game, the friend's name, and the next game if one is due.
void keep_room(Store& store, const Person& player, const RoomState& state, Mark seat);
/// For a room that has closed: Continue no longer offers its game.
void give_up_room(Store& store, const Person& player, const std::string& room);

} // namespace ttt
