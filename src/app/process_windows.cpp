// The console and its signals on Windows, where a program with a window starts with neither.
#include "app/process.hpp"
#include "app/streams_windows.hpp"
#include "base/worker.hpp"
#include "text/catalogue.hpp"
#include "text/names.hpp"

#include <array>
#include <csignal>
#include <iostream>

#include <fcntl.h>
#include <io.h>

namespace ttt {
namespace {

// The buffers are never freed, because the standard streams outlive every other object.
windows::InputBuffer* input = nullptr;
std::atomic<bool> signal_is_held = false;

bool leads_somewhere(HANDLE stream) {
    return GetFileType(stream) != FILE_TYPE_UNKNOWN;
}

/// Joins the console of the program that started this one, if it has any.
void attach_console() {
    std::array streams{std::pair(STD_INPUT_HANDLE, HANDLE{}),
                       std::pair(STD_OUTPUT_HANDLE, HANDLE{}),
                       std::pair(STD_ERROR_HANDLE, HANDLE{})};
    for (auto& [which, given] : streams) {
        given = GetStdHandle(which);
    }
    AttachConsole(ATTACH_PARENT_PROCESS);
    // That may have turned even redirected streams to the console.
    for (const auto& [which, given] : streams) {
        if (leads_somewhere(given)) {
            SetStdHandle(which, given);
        }
    }
}

void connect_output(std::ostream& stream, std::FILE* file, DWORD which) {
    if (HANDLE handle = GetStdHandle(which); windows::is_console(handle)) {
        stream.rdbuf(new windows::ConsoleOutputBuffer(handle));
    } else if (leads_somewhere(handle)) {
        // Programs read the same bytes as on Linux, with no CR added.
        _setmode(_fileno(file), _O_BINARY);
    }
}

// Each handler runs on a thread of its own, and never returns: when the console has been closed,
// that would end the process before it has saved.

BOOL WINAPI ask_window_to_quit(DWORD /*signal*/) {
    std::raise(SIGTERM);
    Sleep(INFINITE);
    return TRUE;
}

BOOL WINAPI end_input(DWORD /*signal*/) {
    constexpr DWORD pause_ms = 10;
    signal_is_held = true;
    for (;; Sleep(pause_ms)) {
        input->end();
    }
}

} // namespace

void connect_standard_streams() {
    // The engine writes on one thread while it reads on another.
    std::cin.tie(nullptr);
    attach_console();
    input = new windows::InputBuffer(GetStdHandle(STD_INPUT_HANDLE));
    std::cin.rdbuf(input);
    connect_output(std::cout, stdout, STD_OUTPUT_HANDLE);
    connect_output(std::cerr, stderr, STD_ERROR_HANDLE);
}

/// A console gives no sign that a whole line is ready, so another thread waits for its first byte.
bool await_input(std::optional<std::chrono::milliseconds> patience) {
    static Pending<int> first_byte;
    if (patience && !first_byte.is_waiting()) {
        // Never freed, since the game may end while it waits.
        static auto* const reader = new Worker(Worker::Mode::background);
        first_byte = reader->ask([](const std::stop_token&) { return std::cin.rdbuf()->sgetc(); });
    }
    if (!patience && first_byte.is_waiting()) {
        first_byte.wait();
    }
    return !patience || first_byte.take(*patience);
}

bool input_is_terminal() {
    return windows::is_console(GetStdHandle(STD_INPUT_HANDLE));
}

void show_if_unseen(std::string_view failure) {
    if (!leads_somewhere(GetStdHandle(STD_ERROR_HANDLE))) {
        MessageBoxW(nullptr, windows::to_utf16(failure).c_str(),
                    windows::to_utf16(to_text(names::game)).c_str(), MB_ICONERROR);
    }
}

/// No write ends a process on Windows.
void survive_failed_writes() {}

void quit_on_hangup() {
    SetConsoleCtrlHandler(ask_window_to_quit, TRUE);
}

void end_input_on_signals() {
    SetConsoleCtrlHandler(end_input, TRUE);
}

bool holds_signal() {
    return signal_is_held;
}

void die_of_held_signal() {
    if (signal_is_held) {
        std::cout.flush();
        ExitProcess(STATUS_CONTROL_C_EXIT);
    }
}

} // namespace ttt
