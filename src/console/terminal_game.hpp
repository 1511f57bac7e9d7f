// The game as a plain dialogue.
#pragma once

#include "match/event_log.hpp"
#include "match/launch.hpp"
#include "store/store.hpp"

#include <istream>
#include <ostream>

namespace ttt {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& errors;
};

/// The game as a plain dialogue, one whole line at a time, so that it works through a pipe or a
/// screen reader. Returns when the player has had enough or the input ends.
void play_in_terminal(Streams streams, const Settings& settings, const Launch& launch, Seed seed,
                      Store& store, EventLog& log);

} // namespace ttt
