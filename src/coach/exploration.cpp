// Asks about the position, then about the one before it, and then for the line.
#include "coach/exploration.hpp"

#include <utility>

namespace ttt {

void Exploration::show(const Game& game) {
    const bool is_next = game.length() == game_.length() + 1 && game_.leads_to(game);
    earlier_ = is_next ? analysis_ : std::nullopt;
    game_ = game;
    analysis_.reset();
    last_move_.reset();
    line_.reset();
    asked_ = {};
}

bool Exploration::is_busy() const {
    return lacks_analysis() || lacks_last_move() || (analysis_ && !(line_ && line_->is_done()));
}

bool Exploration::fetch(std::optional<Analysis>& analysis, const Position& position) {
    if (!analysis && !asked_.is_waiting()) {
        asked_ = coach_.advise(position);
    }
    if (!analysis) {
        analysis = asked_.take();
    }
    return analysis.has_value();
}

void Exploration::advance() {
    if (lacks_analysis() && !fetch(analysis_, game_.position())) {
        return;
    }
    if (lacks_last_move()) {
        const Move move = game_.moves().back();
        const Position before = game_.before_last_move().position();
        if (!fetch(earlier_, before)) {
            return;
        }
        const Verdict verdict =
            analysis_ ? analysis_->worth().one_move_earlier() : earlier_->find(move)->verdict;
        last_move_ = *earlier_->corrected(before, {move, verdict}).find(move);
    }
    if (analysis_ && !line_) {
        const Advice& best = analysis_->best();
        line_.emplace(coach_, game_.position(), MoveList({&best.move, 1}), best.verdict);
    }
    if (line_) {
        line_->advance();
    }
}

void Exploration::pause() {
    asked_ = {};
    if (line_) {
        line_->pause();
    }
}

} // namespace ttt
