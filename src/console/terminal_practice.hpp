// Puzzles and lessons as a plain dialogue.
#pragma once

#include "console/dialogue.hpp"

namespace ttt {

/// Returns when the course or the input ends, or the player has had enough; true if they now want a
/// game.
bool practise_in_terminal(Dialogue& dialogue, const Launch& launch, const Settings& settings,
                          Store& store, EventLog& log);

} // namespace ttt
