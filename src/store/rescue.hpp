// Gets games out of a file that SQLite cannot, or must not, open.
#pragma once

#include "store/game_table.hpp"

namespace ttt {

using GameRows = std::vector<GameRow>;

/// Every game on any readable page of these databases and their write-ahead logs, in its latest
/// state, the one saved last first. It takes no lock and writes nothing. Throws std::system_error.
GameRows rescue_games(std::initializer_list<std::filesystem::path> files);

/// Those of `found` that are neither among `known` nor an earlier state of one that is.
GameRows not_among(const GameRows& known, GameRows found);

} // namespace ttt
