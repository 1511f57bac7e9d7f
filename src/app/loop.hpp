// The main loop. Each system has its own loop_*.cpp.
#pragma once

#include "ui/timeline.hpp"

#include <functional>
#include <optional>

namespace ttt {

/// Calls `frame` when an event comes or the time that it returned is up, until it returns nothing.
/// In a browser this returns at once and the calls come later, so what they use must outlive it.
void run_loop(const std::function<std::optional<Seconds>()>& frame);

} // namespace ttt
