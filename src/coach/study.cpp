// The order in which a game's positions are searched.
#include "coach/study.hpp"

namespace ttt {
namespace {

/// Together they take about as long as all the glances at a long game.
constexpr std::size_t most_second_looks = 6;
constexpr std::size_t most_tries = 24;

} // namespace

void Study::advance() {
    ask();
    while (const std::optional<Analysis> analysis = asked_.take()) {
        take(*analysis);
    }
    for (; !lines_.empty(); take_line()) {
        Line& line = lines_.back().second;
        line.advance();
        if (!line.is_done()) {
            break;
        }
    }
}

void Study::pause() {
    asked_ = {};
    if (!lines_.empty()) {
        lines_.back().second.pause();
    }
}

const Review& Study::finish() {
    for (ask(); !is_judged_;) {
        take(asked_.wait());
    }
    while (!lines_.empty()) {
        take_line();
    }
    return review_;
}

void Study::take(const Analysis& analysis) {
    if (asked_move_) {
        tried_.emplace_back(asked_index_, *asked_move_);
        review_.add_replies(asked_index_, *asked_move_, analysis);
    } else {
        if (review_.is_complete()) {
            looked_at_twice_.push_back(asked_index_);
        }
        review_.add(asked_index_, analysis);
    }
    ask();
}

void Study::ask() {
    if (asked_.is_waiting() || is_judged_) {
        return;
    }
    const Game& game = review_.game();
    asked_move_.reset();
    if (!review_.is_complete()) {
        asked_index_ = game.length() - review_.analysed() - 1;
        asked_ = coach_.glance_at(game.truncated(asked_index_).position());
    } else if (!try_better_move() && !ask_again()) {
        is_judged_ = true;
        start_lines();
    }
}

bool Study::ask_again() {
    std::vector<std::size_t> doubts = review_.doubts();
    for (const std::size_t index : looked_at_twice_) {
        std::erase(doubts, index);
    }
    if (doubts.empty() || looked_at_twice_.size() == most_second_looks) {
        return false;
    }
    asked_index_ = doubts.front();
    asked_ = coach_.advise(review_.game().truncated(asked_index_).position());
    return true;
}

/// The move played has been seen further ahead than the others, of which the best is often just the
/// one that a glance overrates most.
bool Study::try_better_move() {
    for (std::size_t index = review_.game().length(); index-- > 0 && tried_.size() < most_tries;) {
        const Advice& best = review_.analysis(index)->best();
        if (review_.mistake(index) != nullptr && !best.verdict.is_proven() &&
            std::ranges::count(looked_at_twice_, index) == 0 &&
            std::ranges::count(tried_, std::pair(index, best.move)) == 0) {
            asked_index_ = index;
            asked_move_ = best.move;
            asked_ = coach_.glance_at(review_.game().truncated(index).position().after(best.move));
            return true;
        }
    }
    return false;
}

void Study::start_lines() {
    const Game& game = review_.game();
    for (std::size_t index = 0; index < game.length() && game.position().is_nested(); ++index) {
        const auto add_if_forced = [&](const MoveList& first_moves, Verdict verdict) {
            if (review_.mistake(index) != nullptr && verdict.is_decisive()) {
                lines_.emplace_back(
                    index, Line(coach_, game.truncated(index).position(), first_moves, verdict));
            }
        };
        const Advice& best = review_.analysis(index)->best();
        add_if_forced(review_.move_and_reply(index), review_.played(index)->verdict);
        add_if_forced(MoveList({&best.move, 1}), best.verdict);
    }
}

void Study::take_line() {
    auto& [index, line] = lines_.back();
    review_.add_line(index, line.finish());
    lines_.pop_back();
}

} // namespace ttt
