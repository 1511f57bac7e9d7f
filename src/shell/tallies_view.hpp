// One rule set's results against each rival, as a table and in words.
#pragma once

#include "match/records.hpp"
#include "ui/canvas.hpp"

namespace ttt {

/// Where room is short, only those who have been played get a row.
void draw_tallies(Canvas& canvas, Rect table, const RuleSetRecords& records, float gap);
/// A sentence for each who has been played.
std::vector<Message> tallies_in_words(const RuleSetRecords& records);

} // namespace ttt
