// Gets games out of a file that SQLite cannot, or must not, open.
#pragma once

#include "match/progress.hpp"
#include "store/game_table.hpp"

namespace ttt {

using GameRows = std::vector<GameRow>;

/// All that a games.db holds.
struct Contents {
    GameRows games;
    Facts facts{};
};

/// Whatever is on any readable page of these databases and their write-ahead logs. Each game is in
/// its latest state, the one saved last first. It takes no lock and writes nothing. Throws
/// std::system_error.
Contents rescue(std::initializer_list<std::filesystem::path> files);

/// Those of `found` that are neither among `known` nor an earlier state of one that is.
GameRows not_among(const GameRows& known, GameRows found);

} // namespace ttt
