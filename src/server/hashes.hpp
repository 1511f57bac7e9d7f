// What is made of SHA-256.
#pragma once

#include "room/request.hpp"

namespace ttt::server {

/// In hexadecimal.
std::string hash_of(std::string_view bytes);

/// All that is kept of the secret in an Authorization header. Nothing if that has none.
std::optional<std::string> key_in(std::string_view authorization);

/// As random as the secret behind the key. The same request again leads to the same room.
std::string room_id_for(const std::string& key, const RoomRequest& request);

} // namespace ttt::server
