// How long a player waits: for the first frame, for a key, for the records and for the end.
#include "bench.hpp"
#include "database/schema.hpp"
#include "support/positions.hpp"

#include <csignal>
#include <functional>
#include <map>
#include <thread>

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

void await_empty_screen(Desktop& desktop) {
    eventually([&] { return !desktop.active_window(); });
    std::this_thread::sleep_for(100ms);
}

void store_games(const Home& home, int count) {
    std::filesystem::create_directories(home.games().parent_path());
    sql::Connection connection(home.games());
    Random random(Seed{1});
    Upgrade upgrade{.playing = new_player_id()};
    const Setup setup{RuleSet::ultimate, Level::hard, Mark::x, Opener::x, {upgrade.playing}};
    for (int game = 0; game < count; ++game) {
        // The longest games, which take longest to replay.
        upgrade.archive.merge({.series = {setup},
                               .game = random_game(RuleSet::ultimate, random),
                               .saved_at = Date(std::chrono::milliseconds(game + 1))});
    }
    create_tables(connection, upgrade);
    write_file(home.settings(), "reduced_motion = true\n");
}

double time_to_records(Desktop& desktop, const Home& home) {
    await_empty_screen(desktop);
    const Stopwatch watch;
    const Process game({TTT_EXECUTABLE}, environment_on(desktop, home));
    const Point corner = await_first_frame(desktop).corner;
    for (const XKey key : {XKey::down, XKey::down, XKey::down, XKey::enter}) {
        desktop.press(key);
    }
    // The moment after which a row through the page no longer changes.
    double changed_at = 0;
    for (Pixels before; watch.milliseconds() < changed_at + 400;
         std::this_thread::sleep_for(500us)) {
        if (Pixels row = desktop.row({corner.x, corner.y + 330}, 1280); row != before) {
            changed_at = watch.milliseconds();
            before = std::move(row);
        }
    }
    return changed_at;
}

} // namespace

void bench_launch(Desktop& desktop) {
    const Home home;
    std::map<std::string, std::vector<double>> times;
    for (int round = 0; round <= 41; ++round) {
        for (const auto& [name, command] : contenders()) {
            await_empty_screen(desktop);
            const Stopwatch watch;
            const Process program(command, environment_on(desktop, home));
            await_first_frame(desktop);
            // The first round only warms the caches.
            if (round > 0) {
                times[name].push_back(watch.milliseconds());
            }
        }
    }
    for (const auto& [name, samples] : times) {
        // Round by round, since the machine's own speed drifts.
        std::vector<double> ratios(samples.size());
        std::ranges::transform(samples, times["floor"], ratios.begin(), std::divides{});
        fmt::print("launch to first frame, {}: {:.0f} ms ({:.2f}x the floor)\n", name,
                   median(samples), median(ratios));
    }
}

void bench_keys(Desktop& desktop) {
    const Home home;
    for (const auto& [name, command] :
         {Contender{"floor", {TTT_FLOOR}},
          Contender{"tictactoe", {TTT_EXECUTABLE, "--opponent", "human"}}}) {
        await_empty_screen(desktop);
        const Process program(command, environment_on(desktop, home));
        const Point corner = await_first_frame(desktop).corner;
        // Through the middle of the centre cell.
        const Point stroke{corner.x + 620, corner.y + 400};
        std::vector<double> times;
        for (int round = 0; round < 21; ++round) {
            std::this_thread::sleep_for(500ms);
            const Pixels before = desktop.row(stroke, 40);
            const Stopwatch watch;
            desktop.press(numpad(5));
            while (desktop.row(stroke, 40) == before && watch.milliseconds() < 1000) {
                std::this_thread::sleep_for(200us);
            }
            times.push_back(watch.milliseconds());
            desktop.press(XKey::u);
        }
        fmt::print("key press to changed pixels, {}: {:.1f} ms\n", name, median(times));
    }
}

void bench_records(Desktop& desktop) {
    for (const int count : {10, 20'000}) {
        const Home home;
        store_games(home, count);
        std::vector<double> times(11);
        std::ranges::generate(times, [&] { return time_to_records(desktop, home); });
        fmt::print("launch and open the records, {} games: {:.0f} ms\n", count, median(times));
        // The terminal waits for each save, which the window leaves to another thread.
        std::array<std::vector<double>, 3> steps;
        for (int round = 0; round < 11; ++round) {
            Stopwatch watch;
            Process game({TTT_EXECUTABLE, "--terminal", "--events", "-", "--opponent", "human"},
                         home.environment());
            game.await("scene playing");
            steps[0].push_back(watch.milliseconds());
            for (const std::string cell : {"1", "4", "2", "5", "3"}) {
                watch = {};
                game.send(cell + "\n");
                game.await(cell == "3" ? "result " : "move ");
                steps[cell == "3" ? 2 : 1].push_back(watch.milliseconds());
            }
        }
        fmt::print("terminal, {} games: launch {:.1f} ms, a move {:.1f} ms, a result {:.1f} ms\n",
                   count, median(steps[0]), median(steps[1]), median(steps[2]));
    }
}

void bench_quit(Desktop& desktop) {
    const Home home;
    for (const auto& [name, signal] :
         {std::pair("close", 0), std::pair("SIGINT", SIGINT), std::pair("SIGTERM", SIGTERM)}) {
        double longest = 0;
        for (int round = 0; round < 6; ++round) {
            await_empty_screen(desktop);
            RunningGame game(desktop, home,
                             {"--rules", "ultimate", "--opponent", "master", "--first", "x",
                              "--letter", round % 2 == 0 ? "x" : "o"});
            std::this_thread::sleep_for(500ms);
            const Stopwatch watch;
            signal == 0 ? desktop.close(game.window()) : game.process().signal(signal);
            game.process().finish();
            longest = std::max(longest, watch.milliseconds());
        }
        fmt::print("quit on {}, idle or thinking: at most {:.0f} ms\n", name, longest);
    }
}

} // namespace ttt::test
