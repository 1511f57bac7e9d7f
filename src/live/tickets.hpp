// A player's seats in rooms, and the move that may still be on its way from each.
#pragma once

#include "match/progress.hpp"
#include "room/link.hpp"
#include "room/request.hpp"

namespace ttt {

struct Ticket {
    /// The secret goes to this server only, whatever a later link may say.
    RoomLink link;
    std::string secret;
};

/// 128 bits from the system's source of chance, in hexadecimal.
std::string new_secret();

/// Both players work out the same one. A room's games have one id after another.
GameId id_of_game(std::string_view room, int number);
bool is_game_of(std::string_view room, GameId game);

Fact fact_of(PlayerId player, const Ticket& ticket);
std::optional<Ticket> ticket_for(const Profile& profile, const std::string& room);
std::optional<Ticket> ticket_for(const Profile& profile, GameId game);

/// Kept as it is made, so that it outlasts a reload in a tunnel.
Fact fact_of(PlayerId player, const RoomState& state, Move move);
/// That move, if the room still waits for it.
std::optional<Move> unsent_move(const Profile& profile, const RoomState& state);

} // namespace ttt
