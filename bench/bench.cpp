// bench [PART...]: measures the real executable under Xvfb. With no PART, all of them.
#include "bench.hpp"

#include <thread>

namespace ttt::test {

std::vector<Contender> contenders() {
    std::vector<Contender> all{{"floor", {TTT_FLOOR}}, {"tictactoe", {TTT_EXECUTABLE}}};
    for (const std::string peer : {"four-in-a-row", "bovo"}) {
        if (std::filesystem::exists("/usr/games/" + peer)) {
            all.push_back({peer, {"/usr/games/" + peer}});
        }
    }
    return all;
}

Environment environment_on(const Desktop& desktop, const Home& home) {
    Environment environment = desktop.environment();
    environment.merge(home.environment());
    // The peers would otherwise spend their start on desktop services that are not running.
    environment.merge(Environment{
        {"GIO_USE_VFS", "local"}, {"NO_AT_BRIDGE", "1"}, {"GSETTINGS_BACKEND", "memory"}});
    return environment;
}

Desktop::Frame await_first_frame(Desktop& desktop) {
    for (const Stopwatch waited; waited.milliseconds() < 20'000;
         std::this_thread::sleep_for(std::chrono::microseconds(500))) {
        if (const std::optional<Desktop::Frame> window = desktop.active_window()) {
            const Pixels row = desktop.row(
                {window->corner.x, window->corner.y + window->size.y / 2}, window->size.x);
            if (std::ranges::adjacent_find(row, std::not_equal_to{}) != row.end()) {
                return *window;
            }
        }
    }
    throw std::runtime_error(desktop.active_window() ? "a window drew nothing"
                                                     : "no window took the focus");
}

} // namespace ttt::test

int main(int argc, char** argv) try {
    using namespace ttt::test;
    const std::vector<std::pair<std::string, void (*)(Desktop&)>> parts{
        {"launch", bench_launch}, {"keys", bench_keys},     {"records", bench_records},
        {"quit", bench_quit},     {"idle", bench_idle},     {"memory", bench_memory},
        {"frame", bench_frame},   {"search", bench_search}, {"server", bench_server}};
    const Words wanted(argv + 1, argv + argc);
    for (const std::string& name : wanted) {
        if (std::ranges::none_of(parts, [&](const auto& part) { return part.first == name; })) {
            throw std::runtime_error("no part is called " + name +
                                     "; docs/performance.md lists them");
        }
    }
    Desktop desktop;
    for (const auto& [name, measure] : parts) {
        if (wanted.empty() || std::ranges::count(wanted, name) > 0) {
            measure(desktop);
            std::fflush(stdout);
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
}
