// Self-play, which gives the positions and scores that the network learns from.
#pragma once

#include "ai/search.hpp"
#include "base/random.hpp"

#include <vector>

namespace ttt {

struct Sample {
    UltimateBoard position;
    /// What the side to move can expect.
    float score;
};

std::vector<Sample> play_game(Search& search, std::uint64_t nodes_per_move, Random& random);

} // namespace ttt
