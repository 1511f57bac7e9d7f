// Finds a game's mistakes and its turning point.
#include "coach/review.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// The fall in expected score that counts as a mistake when it rests on an estimate.
constexpr float sharp_fall = 0.15F;

} // namespace

std::size_t Review::analysed() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(analyses_, [](const Analysis& one) { return !one.moves.empty(); }));
}

const Analysis* Review::analysis(std::size_t index) const {
    return index < analyses_.size() && !analyses_[index].moves.empty() ? &analyses_[index]
                                                                       : nullptr;
}

const Advice* Review::played(std::size_t index) const {
    const Analysis* known = analysis(index);
    return known == nullptr ? nullptr : known->find(game_.moves()[index]);
}

std::optional<Mistake> Review::mistake(std::size_t index) const {
    const Advice* move = played(index);
    if (move == nullptr) {
        return std::nullopt;
    }
    const Verdict best = analyses_[index].best().verdict;
    if (best.score - move->verdict.score < sharp_fall) {
        return std::nullopt;
    }
    if (!best.is_proven() || !move->verdict.is_proven()) {
        return Mistake::likely;
    }
    return move->verdict.worth == Worth::loss ? Mistake::lost_game : Mistake::missed_win;
}

std::optional<std::size_t> Review::turning_point(Mark player) const {
    for (const Mark mark : {player, other(player)}) {
        for (std::size_t index = game_.length(); index-- > 0;) {
            if (game_.mover_of(index) == mark && mistake(index)) {
                return index;
            }
        }
    }
    return std::nullopt;
}

} // namespace ttt
