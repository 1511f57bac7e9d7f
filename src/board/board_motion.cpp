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

    leads_from.reset();
    for (const Move place : position.places()) {
        const std::optional<Mark> was = before.mark_at(place);
        const std::optional<Mark> is = position.mark_at(place);
        if (is && is != was) {
            places[place.index()] = {timeline.animate(380ms, delay), std::nullopt};
            if (position.is_nested() && position.forced_board() == place.cell()) {
                leads_from = place;
                leading = timeline.animate(420ms, delay + 160ms);
            }
            delay += stagger;
        } else if (was && !is) {
            places[place.index()] = {timeline.animate(350ms), was};
        }
    }
    for (const Cell board : all_cells) {
        if (position.board_outcome(board) && !before.board_outcome(board)) {
            boards[board] = timeline.animate(640ms, delay + 240ms);
        }
    }
    if (position.outcome() && position != before) {
        // A beat after the last piece has landed.
        const Seconds wait = position.is_nested() ? 820ms : 420ms;
        ending = timeline.animate(560ms, delay + wait);
    }
    shown = position;
}

void BoardMotion::shake(Move place, Timeline& timeline) {
    shaken = place;
    shaking = timeline.animate(280ms);
}

} // namespace ttt
