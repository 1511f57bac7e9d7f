// The parts of `bench`. Each prints its own lines; docs/performance.md explains them.
#pragma once

#include "support/running_game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace ttt::test {

void bench_launch(Desktop& desktop);
void bench_keys(Desktop& desktop);
void bench_records(Desktop& desktop);
void bench_quit(Desktop& desktop);
void bench_idle(Desktop& desktop);
void bench_memory(Desktop& desktop);
void bench_frame(Desktop& desktop);
void bench_search(Desktop& desktop);
void bench_server(Desktop& desktop);

class Stopwatch {
public:
    double milliseconds() const {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_)
            .count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

struct Contender {
    std::string name;
    Words command;
};

/// The floor, this game, and those of the two peers that are installed.
std::vector<Contender> contenders();
Environment environment_on(const Desktop& desktop, const Home& home);
/// Waits until a window has the focus and shows more than one colour across its middle.
Desktop::Frame await_first_frame(Desktop& desktop);

} // namespace ttt::test
