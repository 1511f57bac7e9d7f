// The order in which a game's positions are searched.
#include "coach/study.hpp"

namespace ttt {
namespace {

/// Together they take about as long as all the glances at a long game.
constexpr std::size_t most_second_looks = 6;

} // namespace

void Study::advance() {
    ask();
    while (const std::optional<Analysis> analysis = asked_.take()) {
        take(*analysis);
    }
}

const Review& Study::finish() {
    for (ask(); !is_done_;) {
        take(asked_.wait());
    }
    return review_;
}

void Study::take(const Analysis& analysis) {
    if (review_.is_complete()) {
        looked_at_twice_.push_back(asked_index_);
    }
    review_.add(asked_index_, analysis);
    ask();
}

void Study::ask() {
    if (asked_.is_waiting() || is_done_) {
        return;
    }
    const Game& game = review_.game();
    if (!review_.is_complete()) {
        asked_index_ = game.length() - review_.analysed() - 1;
        asked_ = coach_.glance_at(game.truncated(asked_index_).position());
        return;
    }
    std::vector<std::size_t> doubts = review_.doubts();
    for (const std::size_t index : looked_at_twice_) {
        std::erase(doubts, index);
    }
    is_done_ = doubts.empty() || looked_at_twice_.size() == most_second_looks;
    if (!is_done_) {
        asked_index_ = doubts.front();
        asked_ = coach_.advise(game.truncated(asked_index_).position());
    }
}

} // namespace ttt
