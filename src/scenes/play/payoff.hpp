// The moments of a game's end, from the last piece to the trophy.
#pragma once

#include "shell/context.hpp"

namespace ttt {

/// With reduced motion all of them are over at once, and only their sounds take turns.
struct Payoff {
    struct Prizes {
        bool is_celebrated = false;
        bool has_new_star = false;
        bool has_new_trophy = false;
    };

    /// `line` is the board's own ending.
    Payoff(Context& context, const Tween& line, Prizes prizes);

    /// Of all but the confetti.
    Seconds end() const { return std::max({words.end, star.end, trophy.end}); }

    /// The stage dims in the beat before the line lights up.
    Seconds lights_down;
    /// All round the board fades as the line lights up.
    Tween curtain;
    /// Then the board slides aside, and the result takes the stage.
    Tween entrance;
    Tween words;
    std::optional<Tween> rays;
    Tween confetti;
    Tween emblem;
    Tween star;
    Tween trophy;
};

} // namespace ttt
