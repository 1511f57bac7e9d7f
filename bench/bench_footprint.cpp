// What the game takes from the machine: processor time when idle, and memory.
#include "bench.hpp"

#include <thread>

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

/// Percent of one core, once things have settled.
double idle_load(const Process& process) {
    std::this_thread::sleep_for(2s);
    std::vector<double> loads(3);
    std::ranges::generate(loads, [&] {
        const double before = process.processor_seconds();
        std::this_thread::sleep_for(2s);
        return 100 * (process.processor_seconds() - before) / 2;
    });
    return median(loads);
}

void report_idle(const char* state, RunningGame& game) {
    const std::size_t frames = game.logged("frame").size();
    const double load = idle_load(game.process());
    fmt::print("idle, tictactoe {}: {:.2f}% of a core, {} frames\n", state, load,
               game.logged("frame").size() - frames);
}

} // namespace

void bench_idle(Desktop& desktop) {
    const Home home;
    for (const auto& [name, command] : contenders()) {
        const Process program(command, environment_on(desktop, home));
        await_first_frame(desktop);
        fmt::print("idle, {}: {:.2f}% of a core\n", name, idle_load(program));
    }
    RunningGame game(desktop, home, {"--opponent", "human"}, true);
    desktop.press(numpad(5));
    report_idle("just after a sound", game);
    game.pad("plug 0");
    game.tap("dpup");
    game.tap("a");
    game.await("rumble");
    report_idle("with a pad, just after a sound", game);
    std::this_thread::sleep_for(24s);
    report_idle("with a pad left alone for half a minute", game);
    desktop.tool({"xdotool", "windowminimize", "--sync", std::to_string(game.window().id)});
    report_idle("minimised with a pad", game);
}

void bench_memory(Desktop& desktop) {
    const Home home;
    for (const auto& [name, command] : contenders()) {
        const Process program(command, environment_on(desktop, home));
        await_first_frame(desktop);
        std::this_thread::sleep_for(1s);
        fmt::print("peak memory at the start, {}: {:.1f} MiB\n", name, program.peak_mebibytes());
    }
    RunningGame game(desktop, home, {});
    for (int played = 1; played <= 1000; ++played) {
        for (const XKey key : {XKey::down, XKey::enter, XKey::enter, XKey::h, numpad(1), numpad(4),
                               numpad(2), numpad(5), numpad(3)}) {
            desktop.press(key);
        }
        game.await("scene result");
        std::this_thread::sleep_for(played == 1 ? 1500ms : 10ms);
        desktop.press(XKey::escape);
        game.await("scene menu");
        if (played == 1 || played == 100 || played == 1000) {
            fmt::print("peak memory after {} classic games: {:.1f} MiB\n", played,
                       game.process().peak_mebibytes());
        }
    }
}

} // namespace ttt::test
