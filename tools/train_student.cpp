// Gradient descent on the weights, in floating point.
#include "train_student.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ttt {
namespace {

/// The rows of weights that a position uses.
struct ActiveRows {
    explicit ActiveRows(const UltimateBoard& position) {
        inputs::Overview overview;
        for (const Cell board : all_cells) {
            add(board.index() * inputs::per_board, overview.read(position, board, position.turn()));
        }
        add(inputs::first_big_fact, overview.big_facts(position, position.turn()));
        const inputs::Destination target = overview.target(position);
        rows[count++] = target.input;
        output = inputs::count + target.output;
    }

    void add(std::size_t first, inputs::Facts facts) {
        for (; facts != 0; facts &= facts - 1) {
            rows[count++] = first + static_cast<std::size_t>(std::countr_zero(facts));
        }
    }

    std::span<const std::size_t> input() const { return {rows.data(), count}; }

    std::array<std::size_t, inputs::count> rows;
    std::size_t count = 0;
    std::size_t output;
};

constexpr float largest_output = (Weights::output_one - 1.0F) / Weights::output_one;
/// Keeps a position's sums far inside 16 bits.
constexpr float largest_input = 2;

} // namespace

Student::Student(Random& random) {
    for (std::size_t row = 0; row < row_count; ++row) {
        const bool is_input = row < inputs::count;
        for (std::size_t unit = 0; unit < Weights::width; ++unit) {
            // Most units start out active, half for the mover and half against.
            const float output = unit % 2 == 0 ? 0.1F : -0.1F;
            weights_[row][unit] = is_input ? (random.fraction() - 0.45F) * 0.1F : output;
        }
        for (std::size_t symmetry = 0; symmetry < inputs::symmetries; ++symmetry) {
            turned_[row][symmetry] = static_cast<std::uint16_t>(
                is_input ? inputs::turned_input(row, symmetry)
                         : inputs::count + inputs::turned_output(row - inputs::count, symmetry));
        }
    }
}

float Student::add_gradient(const Sample& sample) {
    const ActiveRows rows(sample.position);
    Row active[inputs::symmetries]{};
    for (const std::size_t row : rows.input()) {
        for (std::size_t turn = 0; turn < inputs::symmetries; ++turn) {
            active[turn] += weights_[turned_[row][turn]];
        }
    }
    Row weighted{};
    for (std::size_t turn = 0; turn < inputs::symmetries; ++turn) {
        for (std::size_t unit = 0; unit < Weights::width; ++unit) {
            active[turn][unit] = std::clamp(float{active[turn][unit]}, 0.0F, 1.0F);
        }
        weighted += active[turn] * active[turn] * weights_[turned_[rows.output][turn]];
    }
    float sum = 0;
    for (std::size_t unit = 0; unit < Weights::width; ++unit) {
        sum += weighted[unit];
    }

    const float error = Network::squash(sum) - sample.score;
    // Gentler than the squash's own slope, so that a confident mistake is still corrected.
    const float slope = error / (1 + sum * sum);
    Row change[inputs::symmetries];
    for (std::size_t turn = 0; turn < inputs::symmetries; ++turn) {
        const std::size_t output = turned_[rows.output][turn];
        gradient_[output] += slope * active[turn] * active[turn];
        change[turn] = 2 * slope * active[turn] * weights_[output];
        for (std::size_t unit = 0; unit < Weights::width; ++unit) {
            change[turn][unit] *= static_cast<float>(active[turn][unit] < 1);
        }
    }
    for (const std::size_t row : rows.input()) {
        for (std::size_t turn = 0; turn < inputs::symmetries; ++turn) {
            gradient_[turned_[row][turn]] += change[turn];
        }
    }
    return error * error;
}

float Student::learn(std::span<const Sample> batch, float rate) {
    float error = 0;
    for (const Sample& sample : batch) {
        error += add_gradient(sample);
    }
    // Keeps the means of unused rows from fading into denormal numbers, which are very slow.
    constexpr float trace = 1e-12F;
    for (std::size_t row = 0; row < row_count; ++row) {
        const Row gradient = gradient_[row] + trace;
        gradient_[row] = Row{};
        mean_gradient_[row] += 0.1F * (gradient - mean_gradient_[row]);
        mean_square_[row] += 0.01F * (gradient * gradient - mean_square_[row]);
        const float limit = row < inputs::count ? largest_input : largest_output;
        for (std::size_t unit = 0; unit < Weights::width; ++unit) {
            const float step =
                rate * mean_gradient_[row][unit] / (std::sqrt(mean_square_[row][unit]) + 1e-4F);
            weights_[row][unit] = std::clamp(weights_[row][unit] - step, -limit, limit);
        }
    }
    return error / static_cast<float>(batch.size());
}

Weights Student::rounded() const {
    Weights weights{};
    for (std::size_t row = 0; row < row_count; ++row) {
        const bool is_input = row < inputs::count;
        Weights::Row& whole = is_input ? weights.input[row] : weights.output[row - inputs::count];
        const float one = is_input ? Units::one : Weights::output_one;
        for (std::size_t unit = 0; unit < Weights::width; ++unit) {
            whole[unit] = static_cast<std::int16_t>(std::lround(weights_[row][unit] * one));
        }
    }
    return weights;
}

} // namespace ttt
