// The rows, tables and cards of the records.
#pragma once

#include "match/rating.hpp"
#include "match/records.hpp"
#include "view/widgets.hpp"

namespace ttt {

/// One rule set's results against each who has been played.
View tallies_table(const RuleSetRecords& records);

/// With its graph, and a button to `play` the rival who would be an even match. The rating must
/// outlast the frame.
View rating_card(const Rating& rating, Act play);
/// A place for each rival's trophy.
View trophy_shelf(const RuleSetRecords& records);
/// Two names, their score, and a bar of wins, draws and losses.
View rivalry_row(const Rivalry& rivalry);

/// A stored game as a button: its board in miniature, how it went, and when it began.
View game_row(Id id, const GameRecord& record, bool names_rules, Act press);

} // namespace ttt
