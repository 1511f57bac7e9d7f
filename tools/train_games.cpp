// Plays one game of self-play, and keeps its positions to learn from.
#include "train_games.hpp"

namespace ttt {
namespace {

/// Random moves show the network the poor positions that a search must also judge.
constexpr std::size_t longest_random_opening = 8;
constexpr float random_move_chance = 0.05F;
/// The share of a position's score that comes from the next position's. Later searches have seen
/// further, but also carry the luck of the game.
constexpr float hindsight = 0.6F;

} // namespace

std::vector<Sample> play_game(Search& search, std::uint64_t nodes_per_move, Random& random) {
    std::vector<Sample> samples;
    std::vector<bool> played_best;
    const std::size_t random_opening = 1 + random.below(longest_random_opening);
    search.forget();
    // The search never asks the network about a win in one.
    for (UltimateBoard position(Mark::x); !position.outcome() && !position.winning_move();) {
        const RatedMove best = search.best_move(position, {.nodes = nodes_per_move});
        const bool strays = samples.size() < random_opening || random.chance(random_move_chance);
        samples.push_back({position, best.verdict.score});
        played_best.push_back(!strays);
        position.play(strays ? random.pick(position.legal_moves()) : best.move);
    }
    for (std::size_t next = samples.size() - 1; next > 0; --next) {
        // What followed a random move says nothing of the position before it.
        if (played_best[next - 1]) {
            float& score = samples[next - 1].score;
            score += hindsight * (1 - samples[next].score - score);
        }
    }
    return samples;
}

} // namespace ttt
