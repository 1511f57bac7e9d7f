// Finds puzzles in games between the computer's levels, and prints src/learn/puzzles.inc.
// docs/learning.md has the method.
//
//   miner > puzzles.inc
#include "miner_proof.hpp"

#include "ai/small_players.hpp"
#include "ai/ultimate_players.hpp"
#include "learn/puzzle_judge.hpp"

#include <fmt/core.h>

#include <set>

namespace ttt {
namespace {

using Quota = Per<PuzzleGroup, int>;

/// Where the small boards have fewer, they give all that the games reach.
constexpr Per<RuleSet, Quota> quotas{{Quota{{25, 25, 25, 25}}, Quota{{25, 25, 25, 25}},
                                      Quota{{20, 25, 25, 20}}, Quota{{80, 80, 60, 60}}}};
constexpr int most_games = 60'000;
constexpr int tries_of_each_level = 25;

class Miner {
public:
    explicit Miner(RuleSet rules) : rules_(rules), wanted_(quotas[rules]) {}

    std::vector<Puzzle> mine() {
        for (int game = 0; game < most_games && wanted_ != Quota{}; ++game) {
            look_through_a_game();
        }
        std::ranges::sort(found_, {}, [](const Puzzle& puzzle) {
            return std::tuple(puzzle.difficulty, puzzle.wins_in, puzzle.id);
        });
        return found_;
    }

private:
    Move move_by(Level level, const Position& position) {
        if (position.is_nested()) {
            return choose_move(position.ultimate(), level, random_, search_, {});
        }
        return Move(choose_cell(position.small(), level, random_));
    }

    /// It gives at most one puzzle, since a game's positions are much alike.
    void look_through_a_game() {
        // In Ultimate the weakest levels leave boards that no game between people would.
        const std::size_t weakest =
            index_of(rules_ == RuleSet::ultimate ? Level::medium : Level::beginner);
        Per<Mark, Level> levels;
        for (Level& level : levels.values) {
            level =
                static_cast<Level>(weakest + random_.below(index_of(Level::champion) - weakest));
        }
        for (Game game(rules_, Mark::x); !game.position().outcome();
             game.play(move_by(levels[game.position().turn()], game.position()))) {
            std::optional<Puzzle> puzzle = proven_puzzle(game);
            if (puzzle && wanted_[puzzle->group()] > 0 && ids_.insert(puzzle->id).second) {
                --wanted_[puzzle->group()];
                puzzle->difficulty = difficulty_of(*puzzle);
                found_.push_back(*puzzle);
                return;
            }
        }
    }

    bool solves(Level level, const Puzzle& puzzle) {
        search_.forget();
        for (Game game = puzzle.start; !game.position().outcome();) {
            game.play(move_by(level, game.position()));
            const Judgement judgement =
                judge(puzzle, game, prove({game.position(), moves_left(puzzle, game)}));
            const auto* goes_on = std::get_if<GoOn>(&judgement);
            if (goes_on == nullptr || !goes_on->reply) {
                return std::holds_alternative<Solved>(judgement);
            }
            game.play(*goes_on->reply);
        }
        return true;
    }

    int difficulty_of(const Puzzle& puzzle) {
        constexpr int tries = tries_of_each_level * index_of(Level::master);
        int failures = 0;
        for (int attempt = 0; attempt < tries; ++attempt) {
            failures += solves(static_cast<Level>(attempt / tries_of_each_level), puzzle) ? 0 : 1;
        }
        return 100 * failures / tries;
    }

    RuleSet rules_;
    Quota wanted_;
    Random random_{Seed{1}};
    Search search_;
    std::set<std::string> ids_;
    std::vector<Puzzle> found_;
};

} // namespace
} // namespace ttt

int main() try {
    using namespace ttt;
    fmt::print(
        "// Written by tools/miner.cpp. Puzzles may be added, but none removed or changed.\n");
    for (const RuleSet rules : every<RuleSet>()) {
        for (const Puzzle& puzzle : Miner(rules).mine()) {
            std::string idea(name_of(puzzle.idea));
            std::ranges::replace(idea, '-', '_');
            fmt::print("{{RuleSet::{}, {}, Idea::{}, \"{}\"}},\n", name_of(rules),
                       puzzle.difficulty, idea, puzzle.line());
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "miner: %s\n", error.what());
    return 1;
}
