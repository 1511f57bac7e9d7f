// What the rivals say.
#pragma once

#include "ai/level.hpp"
#include "base/message.hpp"
#include "match/occasion.hpp"

#include <deque>
#include <vector>

namespace ttt {

/// Remembers what was said lately, from game to game.
class Banter {
public:
    /// A line does not come again within so many occasions: about three games.
    static constexpr std::size_t least_gap = 12;

    /// The line that has waited longest. Nothing, if all were said too lately.
    Sentence line_for(Level rival, Occasion occasion);

private:
    /// The newest first, silences included.
    std::deque<Sentence> said_;
};

/// Every line that this rival has for an occasion, its own first.
std::vector<Sentence> lines_for(Level rival, Occasion occasion);

} // namespace ttt
