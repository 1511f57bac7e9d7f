// The last part of a game code: four characters that check the whole code, and then the game's id.
#pragma once

#include "base/ids.hpp"

#include <optional>
#include <string>

namespace ttt {

inline constexpr std::size_t longest_code_id = 17;

/// `before` is the rest of the code, without the last dash. The result starts with a letter.
std::string write_code_id(std::string_view before, GameId id);

/// Nothing if either part was cut or altered, but for one time in a million.
std::optional<GameId> read_code_id(std::string_view before, std::string_view written);

} // namespace ttt
