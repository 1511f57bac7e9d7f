// Follows the coach's best move from one position to the next.
#include "coach/line.hpp"

namespace ttt {
namespace {

/// More arrows than this cannot be followed by eye.
constexpr std::size_t longest_line = 7;
constexpr std::size_t usual_line = 4;

} // namespace

Line Line::after_played(Coach coach, const Review& review, std::size_t index) {
    Line line = after(coach, review.game().truncated(index).position(), *review.played(index));
    const Mistake* const mistake = review.mistake(index);
    // Among equally good replies, the line has the one that the reason speaks of.
    if (mistake != nullptr && mistake->fault && !mistake->fault->spots.empty()) {
        line.add(mistake->fault->spots[0]);
    } else if (const Analysis* const replies = review.analysis(index + 1)) {
        line.add(replies->best().move);
    }
    return line;
}

Line Line::after(Coach coach, const Position& start, const Advice& first) {
    const bool ends_soon = first.verdict.is_decisive() && first.verdict.plies <= longest_line;
    Line line(coach, start, ends_soon ? first.verdict.plies : usual_line);
    line.add(first.move);
    return line;
}

Line Line::reply_to(Coach coach, const Position& start, Move first) {
    Line line(coach, start, 2);
    line.add(first);
    return line;
}

void Line::advance() {
    while (const std::optional<Analysis> analysis = ask() ? asked_.take() : std::nullopt) {
        add(analysis->best().move);
    }
}

const MoveList& Line::finish() {
    while (ask()) {
        add(asked_.wait().best().move);
    }
    return moves_;
}

/// False once there is nothing to ask.
bool Line::ask() {
    if (!is_done() && !asked_.is_waiting()) {
        asked_ = coach_.glance_at(position_);
    }
    return !is_done();
}

void Line::add(Move move) {
    const bool goes_on = !is_done() && !moves_.contains(move);
    if (goes_on) {
        moves_.push_back(move);
        position_.play(move);
    }
    if (!goes_on || position_.outcome()) {
        length_ = moves_.size();
    }
}

} // namespace ttt
