// How play goes on when both sides do their best.
#pragma once

#include "coach/coach.hpp"

namespace ttt {

/// Worked out a move at a time: to the end of the game if that is forced, and otherwise a few
/// moves.
class Line {
public:
    /// `verdict` is on the first of the moves that it starts with.
    Line(Coach coach, const Position& start, const MoveList& first_moves, Verdict verdict);

    const MoveList& moves() const { return moves_; }
    bool is_done() const;

    /// Takes the answers that have come and asks the next question. It never waits.
    void advance();
    /// Waits for all of it.
    const MoveList& finish();
    /// Drops the question that is under way, until the next `advance`.
    void pause() { asked_ = {}; }

private:
    /// False once there is nothing to ask.
    bool ask();
    void take(const Analysis& analysis);

    Coach coach_;
    Position position_;
    MoveList moves_;
    bool is_forced_;
    /// A glance has not found the proof again.
    bool looks_longer_ = false;
    Pending<Analysis> asked_;
};

} // namespace ttt
