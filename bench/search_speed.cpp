// Prints the Ultimate search's nodes a second. It builds for the desktop and the browser alike.
#include "ai/search.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

int main() {
    using namespace ttt;
    Search search;
    std::array<double, 7> speeds{};
    for (double& speed : speeds) {
        search.forget();
        const auto start = Budget::Clock::now();
        search.best_move(UltimateBoard(Mark::x), {.nodes = 200'000});
        const std::chrono::duration<double> time = Budget::Clock::now() - start;
        speed = static_cast<double>(search.nodes_searched()) / time.count();
    }
    std::ranges::sort(speeds);
    std::printf("%.0f\n", speeds[speeds.size() / 2]);
}
