// The game as a plain dialogue.
#pragma once

#include "console/board_text.hpp"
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
    BoardStyle board_style = BoardStyle::picture;
    /// Called before each read. False if no input has come in that time.
    std::function<bool(std::optional<std::chrono::milliseconds>)> await_input = [](auto) {
        return true;
    };
    std::function<ClockTime()> now = [] {
        return ClockTime(std::chrono::steady_clock::now().time_since_epoch());
    };
    /// By a person, and not by a script.
    bool is_typed = false;
    /// By a signal, which has ended the input too.
    bool (*is_interrupted)() = [] { return false; };
};

/// The game as a plain dialogue, one whole line at a time, so that it works through a pipe or a
/// screen reader. Returns when the player has had enough or the input ends.
void play_in_terminal(Streams streams, const Settings& settings, const Launch& launch, Seed seed,
                      Store& store, EventLog& log);

} // namespace ttt
