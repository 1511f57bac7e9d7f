// Trains the Ultimate network from nothing, by self-play, and writes it in the form of
// src/ai/network_weights.inc after each generation.
//
//   train OUTPUT [GENERATIONS]
#include "train_student.hpp"

#include <fmt/format.h>
#include <fmt/os.h>

#include <deque>
#include <memory>
#include <string>

namespace ttt {
namespace {

constexpr int default_generations = 130;
/// Many quick games teach more than a few careful ones, whose positions the network learns by
/// heart.
constexpr int games_per_generation = 2000;
/// A weak network gains little from a longer search, so the search grows with it.
constexpr float first_nodes_per_move = 30;
constexpr float last_nodes_per_move = 140;
/// Early games are forgotten sooner, because the network that played them is soon outgrown.
constexpr std::size_t most_samples_kept = 4'000'000;
constexpr std::size_t samples_kept_per_generation = 40'000;
/// Each position is learnt from about eight times.
constexpr int batches_per_generation = 400;
constexpr std::size_t batch_size = 2048;
/// It falls evenly to nothing, which averages away the noise in the scores.
constexpr float first_rate = 0.0015F;

/// Impartial, and fixed here so that tuning the engine does not change what is trained.
constexpr SearchStyle self_play_style{
    .exploration = 0.12F, .free_choice_share = 1, .focus = 0, .least_update = 0.1F, .ambition = 0};

void write(const Weights& weights, const std::string& path) {
    auto file = fmt::output_file(path);
    file.print("// Written by tools/train.cpp: a row for each input, then the output weights.\n");
    const auto write_rows = [&](std::span<const Weights::Row> rows) {
        file.print("{{{{\n");
        for (const Weights::Row& row : rows) {
            file.print("{{{}}},\n", fmt::join(row, ","));
        }
        file.print("}}}},\n");
    };
    write_rows(weights.input);
    write_rows(weights.output);
}

void play_games(const Weights& weights, std::uint64_t nodes_per_move, Random& random,
                std::deque<Sample>& samples) {
    const auto network = std::make_unique<Network>(weights);
    Search search(*network, SearchTree::default_capacity, self_play_style);
    for (int game = 0; game < games_per_generation; ++game) {
        std::ranges::copy(play_game(search, nodes_per_move, random), std::back_inserter(samples));
    }
}

/// Returns the mean squared error.
float study(Student& student, const std::deque<Sample>& samples, float rate, Random& random) {
    float error = 0;
    std::vector<Sample> batch;
    for (int round = 0; round < batches_per_generation; ++round) {
        batch.clear();
        while (batch.size() < batch_size) {
            batch.push_back(samples[random.below(samples.size())]);
        }
        error += student.learn(batch, rate);
    }
    return error / batches_per_generation;
}

void train(const std::string& path, int generations) {
    Random random(Seed{1});
    const auto student = std::make_unique<Student>(random);
    std::deque<Sample> samples;
    std::size_t samples_kept = 0;
    for (int generation = 0; generation < generations; ++generation) {
        const float progress = static_cast<float>(generation) / static_cast<float>(generations);
        const float nodes = std::lerp(first_nodes_per_move, last_nodes_per_move, progress);
        play_games(student->rounded(), static_cast<std::uint64_t>(nodes), random, samples);
        samples_kept = std::min(samples_kept + samples_kept_per_generation, most_samples_kept);
        while (samples.size() > samples_kept + 2 * samples_kept_per_generation) {
            samples.pop_front();
        }
        const float error = study(*student, samples, first_rate * (1 - progress), random);
        write(student->rounded(), path);
        fmt::print(stderr, "generation {}: mean squared error {:.5f}\n", generation + 1, error);
    }
}

} // namespace
} // namespace ttt

int main(int argc, char** argv) try {
    if (argc < 2) {
        fmt::print(stderr, "usage: train OUTPUT [GENERATIONS]\n");
        return 2;
    }
    ttt::train(argv[1], argc > 2 ? std::stoi(argv[2]) : ttt::default_generations);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "train: %s\n", error.what());
    return 1;
}
