// Starts an animation for each difference between two positions.
#include "board/board_motion.hpp"

namespace ttt {

using namespace std::chrono_literals;

void BoardMotion::show(const Position& position, Timeline& timeline, Seconds delay) {
    if (!shown || shown->rules() != position.rules()) {
        *this = {};
    }
    const Position before = shown.value_or(Position(position.rules(), Mark::x));
    const Seconds stagger = position.is_nested() ? 8ms : 50ms;

    for (const Move place : position.places()) {
        const std::optional<Mark> was = before.mark_at(place);
        const std::optional<Mark> is = position.mark_at(place);
        if (is && is != was) {
            places[place.index()] = {timeline.animate(260ms, delay), std::nullopt};
            delay += stagger;
        } else if (was && !is) {
            places[place.index()] = {timeline.animate(350ms), was};
        }
    }
    for (const Cell board : all_cells) {
        if (position.board_outcome(board) && !before.board_outcome(board)) {
            boards[board] = timeline.animate(320ms, delay + 120ms);
        }
    }
    if (position.outcome() && position != before) {
        // In Ultimate it waits for the last board to close.
        const Seconds wait = position.is_nested() ? 440ms : 170ms;
        ending =
            timeline.animate(position.outcome() == Outcome::draw ? 700ms : 380ms, delay + wait);
    }
    shown = position;
}

void BoardMotion::shake(Move place, Timeline& timeline) {
    shaken = place;
    shaking = timeline.animate(280ms);
}

} // namespace ttt
