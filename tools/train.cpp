// Trains the Ultimate network from nothing, by self-play, and writes it in the form of
// src/ai/network_weights.inc after each generation.
//
//   train OUTPUT [GENERATIONS]
#include "ai/search.hpp"
#include "base/random.hpp"

#include <fmt/format.h>
#include <fmt/os.h>

#include <algorithm>
#include <deque>
#include <memory>
#include <string>

namespace ttt {
namespace {

constexpr int games_per_generation = 5000;
constexpr std::uint64_t nodes_per_move = 400;
constexpr std::size_t samples_kept = 2'500'000;
constexpr int lessons_per_generation = 4'000'000;
/// The rest of a position's target is the search's own score, which is less noisy.
constexpr float result_share = 0.3F;

struct Sample {
    std::vector<feature::Id> features;
    float target;
};

/// One of the board's eight symmetries.
Cell turned(Cell cell, std::size_t symmetry) {
    const int column = (symmetry & 1U) != 0 ? 2 - cell.column() : cell.column();
    const int row = (symmetry & 2U) != 0 ? 2 - cell.row() : cell.row();
    return (symmetry & 4U) != 0 ? Cell::at(column, row).flipped() : Cell::at(2 - row, column);
}

/// For each symmetry, what each feature becomes.
using Symmetries = std::array<std::array<std::size_t, feature::count>, 8>;

Symmetries feature_symmetries() {
    Symmetries maps{};
    for (std::size_t symmetry = 0; symmetry < maps.size(); ++symmetry) {
        auto& map = maps[symmetry];
        map[feature::free_choice] = feature::free_choice;
        for (const Cell board : all_cells) {
            const Cell image = turned(board, symmetry);
            for (const std::size_t side : {0U, 1U}) {
                for (const Cell cell : all_cells) {
                    map[side * Move::most + Move(board, cell).index()] =
                        side * Move::most + Move(image, turned(cell, symmetry)).index();
                }
                const std::size_t targets = feature::first_target + side * Cell::count;
                map[targets + board.index()] = targets + image.index();
            }
            for (std::size_t state = 0; state < feature::board_states; ++state) {
                map[feature::first_state + board.index() * feature::board_states + state] =
                    feature::first_state + image.index() * feature::board_states + state;
            }
        }
    }
    return maps;
}

/// The network in floating point, taught by plain gradient descent.
class Student {
public:
    explicit Student(Random& random) {
        for (Row& row : input_) {
            std::ranges::generate(row, [&] { return (random.fraction() - 0.4F) * 0.1F; });
        }
        std::ranges::generate(output_, [&] { return (random.fraction() - 0.5F) * 0.5F; });
    }

    /// Returns the squared error before the lesson.
    float learn(const Sample& sample, std::size_t symmetry, float rate) {
        Row active{};
        for (const feature::Id id : sample.features) {
            const Row& row = input_[symmetries_[symmetry][index_of(id)]];
            std::ranges::transform(active, row, active.begin(), std::plus{});
        }
        float sum = 0;
        for (std::size_t i = 0; i < Network::width; ++i) {
            active[i] = std::clamp(active[i], 0.0F, 1.0F);
            sum += active[i] * active[i] * output_[i];
        }
        const float error = Network::squash(sum) - sample.target;
        const float step = rate * error / std::sqrt(1 + sum * sum);
        constexpr float limit = float{Network::largest_output} / Network::output_one;
        Row change{};
        for (std::size_t i = 0; i < Network::width; ++i) {
            change[i] = active[i] < 1 ? step * 2 * active[i] * output_[i] : 0;
            output_[i] = std::clamp(output_[i] - step * active[i] * active[i], -limit, limit);
        }
        for (const feature::Id id : sample.features) {
            Row& row = input_[symmetries_[symmetry][index_of(id)]];
            std::ranges::transform(row, change, row.begin(), std::minus{});
        }
        return error * error;
    }

    void round_into(Network& network) const {
        const auto round_row = [](const Row& from, Network::Row& to, float one) {
            std::ranges::transform(from, to.begin(), [one](float weight) {
                return static_cast<std::int16_t>(std::lround(weight * one));
            });
        };
        for (std::size_t id = 0; id < feature::count; ++id) {
            round_row(input_[id], network.input[id], Network::input_one);
        }
        round_row(output_, network.output, Network::output_one);
    }

private:
    using Row = std::array<float, Network::width>;

    Symmetries symmetries_ = feature_symmetries();
    std::array<Row, feature::count> input_{};
    Row output_{};
};

void play_game(Search& search, Random& random, std::deque<Sample>& samples) {
    UltimateBoard position(Mark::x);
    // Random moves show the network the poor positions that a search must also judge.
    const std::size_t random_opening = 2 + random.below(8);
    std::size_t unscored = samples.size();
    for (std::size_t ply = 0; !position.outcome(); ++ply) {
        const RatedMove best = search.best_move(position, {.nodes = nodes_per_move});
        Sample sample{{feature::target(position)}, best.verdict.score};
        feature::each_standing(position, position.turn(),
                               [&](feature::Id id) { sample.features.push_back(id); });
        samples.push_back(std::move(sample));
        if (ply < random_opening || random.chance(0.04F)) {
            position.play(random.pick(position.legal_moves()));
            // The result says nothing of the positions before a random move.
            unscored = samples.size();
        } else {
            position.play(best.move);
        }
    }
    float result = position.outcome() == Outcome::draw ? 0.5F : 1;
    for (std::size_t i = samples.size(); i-- > unscored; result = 1 - result) {
        samples[i].target += result_share * (result - samples[i].target);
    }
}

void write(const Network& network, const std::string& path) {
    auto file = fmt::output_file(path);
    file.print(
        "// Written by tests/bench/train.cpp: a row for each feature, then the output.\n{{{{\n");
    for (const Network::Row& row : network.input) {
        file.print("{{{}}},\n", fmt::join(row, ","));
    }
    file.print("}}}},\n{{{}}}\n", fmt::join(network.output, ","));
}

void train(const std::string& path, int generations) {
    Random random(Seed{1});
    const auto student = std::make_unique<Student>(random);
    const auto network = std::make_unique<Network>();
    student->round_into(*network);
    Search search(*network);
    std::deque<Sample> samples;
    for (int generation = 1; generation <= generations; ++generation) {
        for (int game = 0; game < games_per_generation; ++game) {
            play_game(search, random, samples);
        }
        while (samples.size() > samples_kept) {
            samples.pop_front();
        }
        double error = 0;
        for (int lesson = 0; lesson < lessons_per_generation; ++lesson) {
            const float left = 1 - static_cast<float>(lesson) / lessons_per_generation;
            const Sample& sample = samples[random.below(samples.size())];
            error += student->learn(sample, random.below(8), 0.02F * left);
        }
        student->round_into(*network);
        write(*network, path);
        fmt::print(stderr, "generation {}: mean squared error {:.5f}\n", generation,
                   error / lessons_per_generation);
    }
}

} // namespace
} // namespace ttt

int main(int argc, char** argv) try {
    if (argc < 2) {
        fmt::print(stderr, "usage: train OUTPUT [GENERATIONS]\n");
        return 2;
    }
    ttt::train(argv[1], argc > 2 ? std::stoi(argv[2]) : 30);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "train: %s\n", error.what());
    return 1;
}
