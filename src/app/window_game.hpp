#pragma once

#include "match/event_log.hpp"
#include "store/store.hpp"

#include <stdexcept>

namespace ttt {

/// No display or no usable OpenGL; the message gives the cause.
struct NoWindow : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct WindowRun {
    Settings settings;
    /// The size came from the command line: it is neither fitted to the screen nor saved.
    bool size_given;
    Launch launch;
    Seed seed;
};

/// Returns when the player quits.
void play_in_window(const WindowRun& run, Store& store, EventLog& log);

} // namespace ttt
