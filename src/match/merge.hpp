// Joins another device's games to ours, without duplicates.
#pragma once

#include "match/game_record.hpp"
#include "match/progress.hpp"

namespace ttt {

/// The games of `theirs` to store: those that we lack, and those that they have played further. A
/// game that both have played on differently becomes two. Merging again gives none.
Games news_in(const Games& theirs, const Games& ours);

/// Gives their players the keys that the same people have here. A first player with no name is
/// taken for ours. Returns how many found no room, and so come as having left the list.
int match_players(Games& their_games, Facts& their_facts, const Progress& ours);

/// The facts of `theirs` that we know nothing of.
Facts news_in(Facts theirs, const Progress& ours);

} // namespace ttt
