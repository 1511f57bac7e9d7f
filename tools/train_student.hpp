// The network in floating point, and how it learns.
#pragma once

#include "train_games.hpp"

#include <span>

namespace ttt {

/// Taught by gradient descent with Adam's step sizes. Too large for the stack.
class Student {
public:
    explicit Student(Random& random);

    /// Takes one step, and returns the batch's mean squared error before it.
    float learn(std::span<const Sample> batch, float rate);

    Weights rounded() const;

private:
    using Row = float __attribute__((vector_size(Weights::width * sizeof(float))));
    /// The inputs' rows, then the outputs'.
    static constexpr std::size_t row_count = inputs::count + inputs::outputs;

    float add_gradient(const Sample& sample);

    Row weights_[row_count]{};
    Row gradient_[row_count]{};
    Row mean_gradient_[row_count]{};
    Row mean_square_[row_count]{};
    std::array<std::array<std::uint16_t, inputs::symmetries>, row_count> turned_{};
};

} // namespace ttt
