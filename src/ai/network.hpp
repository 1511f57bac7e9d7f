// The Ultimate evaluation: a one-layer network in whole numbers, trained by self-play
// (tools/train.cpp).
#pragma once

#include "ai/network_kernels.hpp"

#include <cmath>

namespace ttt {

/// What is trained and stored. The network applies each of these units to all eight turns of the
/// position, so it is eight times as wide, and symmetrical positions get the same score.
struct Weights {
    static constexpr std::size_t width = Units::count / inputs::symmetries;
    /// The fixed-point one of the output weights, which stay below it: an activation times a weight
    /// then fits 16 bits.
    static constexpr std::int16_t output_one = 128;

    using Row = std::array<std::int16_t, width>;

    std::array<Row, inputs::count> input;
    std::array<Row, inputs::outputs> output;
};

/// The weights, laid out for speed. Too large for the stack.
struct Network {
    explicit Network(const Weights& weights);

    std::array<Units, inputs::count> input;
    std::array<Units, inputs::outputs> output;

    /// Squeezes any number into a score between 0 and 1.
    static float squash(float sum) { return 0.5F + 0.5F * sum / std::sqrt(1 + sum * sum); }

    static const Network& trained();
};

/// Judges the moves of one position after another. Only the inputs that differ from the last
/// position's are summed; in whole numbers, that gives exactly what a fresh start would.
class MoveEvaluator {
public:
    explicit MoveEvaluator(const Network& network, const Kernels& kernels = fastest_kernels())
        : network_(network), kernels_(kernels) {}

    void look_at(const UltimateBoard& position);

    /// The mover's expected score. `next` is that position after `move`, and is not finished.
    float score(Move move, const UltimateBoard& next) const;

private:
    struct View {
        Units sums{};
        PerCell<inputs::Facts> facts;
        inputs::Facts big_facts = 0;
        inputs::Overview overview;
    };

    Change change(std::size_t first_input, inputs::Facts before, inputs::Facts after) const;

    const Network& network_;
    Kernels kernels_;
    Per<Mark, View> views_;
};

} // namespace ttt
