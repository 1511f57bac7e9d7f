// A room as either store holds it: a line that only the server sees, and then its state as JSON.
#pragma once

#include "server/room.hpp"

namespace ttt::server {

std::string text_of(const Room& room, std::string_view state_json);
/// Nothing if it is damaged, or in a later release's format.
std::optional<Room> room_in(std::string_view text);

} // namespace ttt::server
