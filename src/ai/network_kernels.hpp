// The network's inner loops, compiled for each width of vector that a processor may have.
#pragma once

#include "ai/network_inputs.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace ttt {

/// A number for each hidden unit.
struct alignas(64) Units {
    static constexpr std::size_t count = 256;
    /// The fixed-point one, at which a unit's activation is cut off.
    static constexpr std::int16_t one = 255;

    std::array<std::int16_t, count> values;
};

/// The facts that one board gains and loses, and the weights of its facts.
struct Change {
    const Units* rows;
    inputs::Facts gained;
    inputs::Facts lost;
};

/// A move changes its own board and the big one.
using MoveChanges = std::array<Change, 2>;

/// They use whole numbers alone, so every version gives the same results.
struct Kernels {
    void (*update)(Units& sums, std::span<const Change> changes);
    /// The weighted squares of the activations, once `changes` and `target` are added to `sums`.
    std::int32_t (*judge)(const Units& sums, const MoveChanges& changes, const Units& target,
                          const Units& output);
};

/// The versions that this processor can run, from the portable one to the fastest.
std::vector<Kernels> usable_kernels();

inline Kernels fastest_kernels() {
    return usable_kernels().back();
}

} // namespace ttt
