// What is said of the rivals and their stars.
#pragma once

#include "base/message.hpp"
#include "match/records.hpp"

namespace ttt {

/// How a rival plays.
Message rival_in_brief(Level level, RuleSet rules);
/// What would earn the next star.
Message star_goal(Level level, RuleSet rules, const Tally& tally);
/// What a game did for the stars, or would have without help. `tally` includes the game.
std::optional<Message> star_news(const GameRecord& finished, const Tally& tally);

} // namespace ttt
