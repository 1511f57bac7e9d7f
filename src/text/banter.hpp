// What the rivals say.
#pragma once

#include "ai/level.hpp"
#include "base/message.hpp"
#include "match/occasion.hpp"

#include <deque>
#include <vector>

namespace ttt {

/// Words, and the face that they are said with.
struct Remark {
    Sentence line{};
    Mood mood = Mood::calm;
};

/// Remembers what was said lately, from game to game.
class Banter {
public:
    /// A line does not come again within so many occasions: about three games.
    static constexpr std::size_t least_gap = 12;

    /// The line that has waited longest. Only a face, if all were said too lately.
    Remark remark_for(Level rival, Occasion occasion);

private:
    /// The newest first, silences included.
    std::deque<Sentence> said_;
};

/// Every line that this rival has for an occasion, its own first.
std::vector<Remark> remarks_for(Level rival, Occasion occasion);

} // namespace ttt
