// What to tell a player who asks for help.
#pragma once

#include "coach/analysis.hpp"

namespace ttt {

struct Hint {
    enum class Outlook : std::uint8_t {
        not_lost,
        /// Misère: every move makes a line.
        no_safe_cell,
        /// Whatever is played, the next move wins.
        lost_at_once,
        /// No move is known to last longer than the others.
        lost,
        holds_out_longest,
    };

    Outlook outlook;
    Move move;
    /// In a lost position its spots are the opponent's threats, and the rest means nothing.
    Reason reason;
};

Hint hint_from(const Position& position, const Analysis& analysis);

} // namespace ttt
