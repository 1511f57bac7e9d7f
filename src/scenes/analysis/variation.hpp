// Moves that are tried on the analysis board, for both sides, with the coach following.
#pragma once

#include "coach/exploration.hpp"
#include "scenes/analysis/commentary.hpp"
#include "shell/context.hpp"

namespace ttt {

/// Lengths count from the start of the game, and so are never less than `first_length`.
class Variation {
public:
    /// The planned moves are there to be stepped through. The plan is shown while they are.
    Variation(Context& context, const Game& start, const MoveList& planned = {},
              const Plan* plan = nullptr);

    /// As it is on the board, and with the moves that have been stepped back over.
    const Game& game() const { return exploration_.game(); }
    const Game& whole() const { return whole_; }
    std::size_t first_length() const { return first_length_; }
    MoveList best_line() const { return exploration_.best_line(); }
    Voice voice() const;

    /// A move other than the next takes the place of all the later ones.
    void play(Move move);
    void go_to(std::size_t length);
    /// To the next move, or else to the best.
    bool can_step_on() const;
    void step_on();
    void follow_best_line(std::size_t moves);

    bool is_playing_out() const { return next_step_.has_value(); }
    void set_playing_out(bool is_on);

    /// Returns whether the coach has come to a verdict that there is time to tell.
    bool tick();
    void pause();
    bool is_busy() const { return is_playing_out() || exploration_.is_busy() || !is_told_; }

    Commentary commentary() const;

private:
    void show(std::size_t length);

    Context& context_;
    Game whole_;
    std::size_t first_length_;
    std::optional<Plan> plan_;
    Exploration exploration_;
    std::optional<Tween> next_step_;
    bool is_told_ = false;
};

} // namespace ttt
