// What the lists say of a stored game, its date, and what the games add up to.
#pragma once

#include "base/message.hpp"
#include "match/records.hpp"

namespace ttt {

/// "Lost to Hard"
Message summary_text(const GameRecord& record);
/// "Continue: Classic, Misty"
Message continue_text(const GameRecord& saved);
/// With its date, to tell it from others.
Passage about_game_text(const GameRecord& record);

inline constexpr Sentence between_two_text = tr("X against O");
inline constexpr Sentence by_link_text = tr("By link");
/// A sentence for each who has been played.
std::vector<Message> tallies_in_words(const RuleSetRecords& records);

/// "March 2027", "9 March 2027" and "9 March 2027, 14:05", in local time.
Message month_text(Date date);
Message day_text(Date date);
Message moment_text(Date date);

} // namespace ttt
