// Puzzles and lessons as a plain dialogue.
#pragma once

#include "console/dialogue.hpp"

namespace ttt {

/// Returns when the course or the input ends, or the player has had enough.
void practise_in_terminal(Dialogue& dialogue, const Launch& launch, RuleSet rules, Store& store,
                          EventLog& log);

} // namespace ttt
