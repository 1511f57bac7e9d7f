// What the lists say of a stored game and its date.
#pragma once

#include "base/message.hpp"
#include "referee/game_record.hpp"

namespace ttt {

/// "Lost to Hard"
Message summary_text(const GameRecord& record);
/// "Continue: Classic, Misty"
Message continue_text(const GameRecord& saved);
/// With its date, to tell it from others.
Passage about_game_text(const GameRecord& record);

/// "March 2027", "9 March 2027" and "9 March 2027, 14:05", in local time.
Message month_text(Date date);
Message day_text(Date date);
Message moment_text(Date date);

} // namespace ttt
