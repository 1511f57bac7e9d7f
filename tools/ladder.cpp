// Plays each level against the one below, and prints the table in docs/playing.md.
//
//   ladder [GAMES [ULTIMATE GAMES [GAMES OF ULTIMATE'S MASTER]]]
#include "coach/thinker.hpp"
#include "referee/series.hpp"

#include <fmt/core.h>

namespace ttt {
namespace {

/// The level's share of the points, opening every other game.
double score(Level level, RuleSet rules, int games) {
    const auto below = static_cast<Level>(index_of(level) - 1);
    // One each, so that neither disturbs the other's search tree.
    Thinker stronger(Worker::Mode::at_once);
    Thinker weaker(Worker::Mode::at_once);
    Random random(Seed{1});
    Score total;
    for (int game = 0; game < games; ++game) {
        Position position(rules, game % 2 == 0 ? Mark::x : Mark::o);
        while (!position.outcome()) {
            const bool is_stronger = position.turn() == Mark::x;
            const MoveRequest request{position, is_stronger ? level : below, Seed{random.next()},
                                      stronger.effort().master_time};
            position.play((is_stronger ? stronger : weaker).ask(request).wait());
        }
        total.add(position.outcome().value_or(Outcome::draw), Mark::x);
    }
    return total.share();
}

void print_ladder(int games, int ultimate_games, int master_games) {
    for (std::size_t step = 1; step < enum_count<Level>; ++step) {
        const auto level = static_cast<Level>(step);
        const int nested_games = level == Level::master ? master_games : ultimate_games;
        fmt::print("| {} |", name_of(level));
        for (const RuleSet rules : every<RuleSet>()) {
            const int count = rules == RuleSet::ultimate ? nested_games : games;
            fmt::print(" {:.0f}% |", 100 * score(level, rules, count));
        }
        fmt::print("\n");
        std::fflush(stdout);
    }
}

} // namespace
} // namespace ttt

int main(int argc, char** argv) try {
    const auto count = [&](int index, int otherwise) {
        return index < argc ? std::max(std::stoi(argv[index]), 1) : otherwise;
    };
    ttt::print_ladder(count(1, 10'000), count(2, 1000), count(3, 40));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "ladder: %s\n", error.what());
    return 1;
}
