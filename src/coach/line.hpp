// How play goes on after a move, when both sides do their best.
#pragma once

#include "coach/coach.hpp"
#include "coach/review.hpp"

namespace ttt {

/// Worked out a move at a time. It stops short of a place that it has used already, so that all of
/// it can be drawn on one board.
class Line {
public:
    /// The move played and the reply to it, as the review has them.
    static Line after_played(Coach coach, const Review& review, std::size_t index);
    /// Far enough to see a quick win through, and otherwise a few moves.
    static Line after(Coach coach, const Position& start, const Advice& first);
    /// Only the best reply.
    static Line reply_to(Coach coach, const Position& start, Move first);

    const MoveList& moves() const { return moves_; }
    /// The most moves that it will come to.
    std::size_t length() const { return length_; }
    bool is_done() const { return moves_.size() == length_; }

    /// Takes the answers that have come and asks the next question. It never waits.
    void advance();
    /// Waits for all of it.
    const MoveList& finish();

private:
    Line(Coach coach, const Position& start, std::size_t length)
        : coach_(coach), position_(start), length_(length) {}

    void add(Move move);
    bool ask();

    Coach coach_;
    Position position_;
    std::size_t length_;
    MoveList moves_;
    Pending<Analysis> asked_;
};

} // namespace ttt
