// How the process meets its console and signals. Each system has its own process_*.cpp.
#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace ttt {

/// Call this before the standard streams are used. They then carry UTF-8, on every system.
void connect_standard_streams();

bool input_is_terminal();

/// Waits until there is input to read or it has ended, and returns true; or else until the time
/// is up.
bool await_input(std::optional<std::chrono::milliseconds> patience);

/// Shows a message box, if the game was started with no standard error to read the failure on.
void show_if_unseen(std::string_view failure);

/// Makes a write to a closed pipe, or beyond the file size limit, fail like any other instead of
/// ending the process.
void survive_failed_writes();

/// For the window. SDL turns SIGINT and SIGTERM into a request to quit; this adds SIGHUP.
void quit_on_hangup();

/// For the terminal: Ctrl+C and its kin end the input, so that no save is cut short. Afterwards,
/// `die_of_held_signal` ends the process as the signal would have.
void end_input_on_signals();
bool holds_signal();
void die_of_held_signal();

} // namespace ttt
