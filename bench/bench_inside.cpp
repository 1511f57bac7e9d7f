// What can only be timed from inside the process: frames and the search.
#include "bench.hpp"
#include "support/frame_meter.hpp"
#include "support/positions.hpp"

#include <thread>

namespace ttt::test {

using namespace std::chrono_literals;

namespace {

/// Each frame is timed in several runs. The busiest is picked by its best time, since the worst of
/// a hundred medians is the one that the machine disturbed most.
void time_busiest(FrameMeter& meter, const char* what,
                  std::vector<FrameMeter::Cost> (FrameMeter::*play)()) {
    constexpr int runs = 15;
    (meter.*play)();
    std::vector<std::vector<double>> times;
    std::vector<double> gradients;
    long allocations = 0;
    int draw_calls = 0;
    for (int run = 0; run < runs; ++run) {
        const std::vector<FrameMeter::Cost> costs = (meter.*play)();
        times.resize(costs.size());
        for (std::size_t frame = 0; frame < costs.size(); ++frame) {
            times[frame].push_back(costs[frame].time.count() * 1000);
            allocations += costs[frame].allocations;
            draw_calls = std::max(draw_calls, costs[frame].draw_calls);
            gradients.push_back(meter.gradient().time.count() * 1000);
        }
    }
    const auto best = [](const std::vector<double>& one) { return std::ranges::min(one); };
    const double busiest = median(*std::ranges::max_element(times, {}, best));
    fmt::print(
        "busiest frame of {} on {}: {:.1f} ms, {:.1f}x a gradient of {:.1f} ms; {} draw calls, {} "
        "allocations a run\n",
        what, reinterpret_cast<const char*>(glGetString(GL_RENDERER)), busiest,
        busiest / median(gradients), median(gradients), draw_calls,
        (allocations + runs - 1) / runs);
}

} // namespace

void bench_frame(Desktop& desktop) {
    FrameMeter meter(desktop, {1920, 1080});
    time_busiest(meter, "a move", &FrameMeter::ultimate_move);
    time_busiest(meter, "a win", &FrameMeter::ultimate_win);

    Stage stage(Stage::with({"--moves", "1 9 7 4"}));
    stage.settle();
    std::vector<double> dragged;
    for (Vec2 edge{1000, 640}; edge.x < 1560; edge = edge + Vec2{8, 5}) {
        dragged.push_back(meter.frame(stage.director(), edge).time.count() * 1000);
    }
    fmt::print("frame while the window is dragged through 1280x800: {:.1f} ms\n", median(dragged));
}

void bench_search(Desktop& /*desktop*/) {
    Random random(Seed{1});
    Search search;
    std::vector<double> speeds;
    double slowest_stop = 0;
    for (int round = 0; round < 21; ++round) {
        const Game game = random_game(RuleSet::ultimate, random).truncated(10);
        std::stop_source stop;
        search.forget();
        std::thread thinking(
            [&] { search.best_move(game.position().ultimate(), {.stop = stop.get_token()}); });
        const Stopwatch thought;
        std::this_thread::sleep_for(500ms + round * 50ms);
        const Stopwatch stopping;
        stop.request_stop();
        thinking.join();
        slowest_stop = std::max(slowest_stop, stopping.milliseconds());
        speeds.push_back(static_cast<double>(search.nodes_searched()) / thought.milliseconds() /
                         1000);
    }
    fmt::print("Ultimate search: {:.2f} million nodes a second; stops within {:.1f} ms\n",
               median(speeds), slowest_stop);

    // The most that a move can inherit: nearly a whole pool, which takes longer to copy than 1 ms.
    std::vector<double> answers;
    for (int round = 0; round < 11; ++round) {
        const UltimateBoard position =
            random_game(RuleSet::ultimate, random).truncated(10).position().ultimate();
        search.forget();
        const Move played = search.best_move(position, {.nodes = 330'000}).move;
        const Stopwatch answering;
        search.best_move(position.after(played), {.deadline = Budget::Clock::now() + 1ms});
        answers.push_back(answering.milliseconds());
    }
    fmt::print("a move of 1 ms after one of 330,000 nodes: at most {:.1f} ms\n",
               std::ranges::max(answers));
}

} // namespace ttt::test
