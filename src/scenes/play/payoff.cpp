// Times each moment of a game's end, and its sound.
#include "scenes/play/payoff.hpp"

#include "art/prizes.hpp"

namespace ttt {

using namespace std::chrono_literals;

Payoff::Payoff(Context& context, const Tween& line, Prizes prizes)
    : lights_down(line.start - 250ms) {
    constexpr Seconds curtain_time = 300ms;
    constexpr Seconds flight_time = 1s;
    Timeline& timeline = context.timeline();
    const Seconds until_entrance = std::max(line.end - timeline.now(), curtain_time);
    const Seconds until_star = until_entrance + 500ms;
    const Seconds until_trophy = until_star + (prizes.has_new_star ? flight_time : 0s);

    curtain = timeline.animate(curtain_time, until_entrance - curtain_time);
    entrance = timeline.animate(400ms, until_entrance);
    words = timeline.animate(250ms, until_entrance + 150ms);
    emblem = timeline.animate(800ms, until_entrance + 250ms);
    if (prizes.is_celebrated) {
        rays = timeline.animate(600ms, until_entrance + 450ms);
        confetti = timeline.animate(2400ms, until_entrance + 400ms);
    }
    if (prizes.has_new_star) {
        star = timeline.animate(flight_time, until_star);
        context.play_later(Cue::star, until_star + star_landing * flight_time);
    }
    if (prizes.has_new_trophy) {
        trophy = timeline.animate(900ms, until_trophy);
        context.play_later(Cue::trophy, until_trophy);
    }
}

} // namespace ttt
