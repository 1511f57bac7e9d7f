// Follows the coach's best move from one position to the next.
#include "coach/line.hpp"

namespace ttt {

Line::Line(Coach coach, const Position& start, const MoveList& first_moves, Verdict verdict)
    : coach_(coach), position_(start), moves_(first_moves), is_forced_(verdict.is_decisive()) {
    for (const Move move : first_moves) {
        position_.play(move);
    }
}

bool Line::is_done() const {
    constexpr std::size_t a_few = 9;
    return position_.outcome() || (!is_forced_ && moves_.size() >= a_few);
}

void Line::advance() {
    while (const std::optional<Analysis> analysis = ask() ? asked_.take() : std::nullopt) {
        take(*analysis);
    }
}

const MoveList& Line::finish() {
    while (ask()) {
        take(asked_.wait());
    }
    return moves_;
}

bool Line::ask() {
    if (!is_done() && !asked_.is_waiting()) {
        asked_ = looks_longer_ ? coach_.advise(position_) : coach_.glance_at(position_);
    }
    return !is_done();
}

void Line::take(const Analysis& analysis) {
    looks_longer_ = !looks_longer_ && is_forced_ && !analysis.best().verdict.is_decisive();
    if (!looks_longer_) {
        moves_.push_back(analysis.best().move);
        position_.play(analysis.best().move);
    }
}

} // namespace ttt
