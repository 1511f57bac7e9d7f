// Signals on Linux and its kin.
#include "app/process.hpp"

#include <csignal>
#include <initializer_list>
#include <iostream>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace ttt {
namespace {

volatile std::sig_atomic_t held_signal = 0;

/// The signal interrupts a read that is under way. One that is ignored, as under nohup, stays so.
void handle(int number, void (*handler)(int)) {
    struct sigaction action {};
    if (::sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) {
        action.sa_handler = handler;
        ::sigaction(number, &action, nullptr);
    }
}

} // namespace

/// With a buffer of its own, std::cin can say whether a line is waiting in it.
void connect_standard_streams() {
    std::ios::sync_with_stdio(false);
    // The engine writes on one thread while it reads on another.
    std::cin.tie(nullptr);
}

bool await_input(std::optional<std::chrono::milliseconds> patience) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
    return !patience || std::cin.rdbuf()->in_avail() != 0 ||
           ::poll(&input, 1, static_cast<int>(patience->count())) != 0;
}

bool input_is_terminal() {
    return ::isatty(STDIN_FILENO) != 0;
}

/// A desktop keeps standard error in its log.
void show_if_unseen(std::string_view /*failure*/) {}

void survive_failed_writes() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void quit_on_hangup() {
    handle(SIGHUP, [](int) { std::raise(SIGTERM); });
}

void end_input_on_signals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        handle(number, [](int caught) {
            held_signal = caught;
            ::dup2(::open("/dev/null", O_RDONLY), STDIN_FILENO);
        });
    }
}

bool holds_signal() {
    return held_signal != 0;
}

void die_of_held_signal() {
    if (held_signal != 0) {
        std::signal(held_signal, SIG_DFL);
        std::raise(held_signal);
    }
}

} // namespace ttt
