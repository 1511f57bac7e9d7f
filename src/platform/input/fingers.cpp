// Follows each finger from its landing to its lifting.
#include "platform/input/fingers.hpp"

#include <cmath>
#include <utility>

namespace ttt {
namespace {

/// Two fingers that land within this are one gesture.
constexpr Uint32 together_ms = 60;
/// Beside another finger, one that stays longer is resting too.
constexpr Uint32 longest_tap_ms = 700;
constexpr Uint32 double_tap_ms = 500;
/// A finger's speed is that of so long before it lifts.
constexpr Uint32 trail_ms = 100;
/// In points: how far a resting finger rolls, and a double tap strays.
constexpr float rolling_reach = 14;
constexpr float double_tap_reach = 32;

bool is_within(float reach, Vec2 one, Vec2 another) {
    return std::hypot(one.x - another.x, one.y - another.y) <= reach;
}

} // namespace

std::optional<Pointer> Fingers::translate(const SDL_TouchFingerEvent& event, Vec2 window) {
    const Touch touch{event.fingerId, event.timestamp, {event.x * window.x, event.y * window.y}};
    const auto is_this = [&touch](const Touch& other) { return other.id == touch.id; };
    if (event.type != SDL_FINGERMOTION) {
        std::erase_if(down_, is_this);
        if (event.type == SDL_FINGERDOWN) {
            return land(touch);
        }
        return aiming_ == touch.id ? std::optional(lift(touch)) : std::nullopt;
    }
    const auto moved = std::ranges::find_if(down_, is_this);
    if (moved == down_.end()) {
        return std::nullopt;
    }
    moved->at = touch.at;
    if (aiming_ && down_.size() > 1 && !is_within(rolling_reach, moved->start, moved->at)) {
        return cancel();
    }
    if (aiming_ != touch.id) {
        return std::nullopt;
    }
    extend_trail(touch);
    return Pointer{Pointer::Kind::move, touch.at};
}

float Fingers::extend_trail(const Touch& touch) {
    std::erase_if(trail_, [&](const Touch& past) { return touch.since - past.since > trail_ms; });
    trail_.push_back(touch);
    const Touch& oldest = trail_.front();
    // Events that were held up all carry the same time, and say nothing of the speed.
    const auto taken = static_cast<float>(touch.since - oldest.since);
    return taken < trail_ms / 10.0F ? 0 : 1000 * (touch.at.y - oldest.at.y) / taken;
}

Pointer Fingers::cancel() {
    aiming_.reset();
    return Pointer::gone();
}

Pointer Fingers::land(const Touch& touch) {
    const bool is_gesture = !down_.empty() && touch.since - down_.back().since < together_ms;
    for (Touch& resting : down_) {
        resting.start = resting.at;
    }
    joined_others_at_ = down_.empty() ? std::nullopt : std::optional(touch.since);
    down_.push_back(touch);
    aiming_ = touch.id;
    trail_ = {touch};
    return is_gesture ? cancel() : Pointer{Pointer::Kind::touch_down, touch.at};
}

Pointer Fingers::lift(const Touch& touch) {
    if (joined_others_at_ && touch.since - *joined_others_at_ > longest_tap_ms) {
        return cancel();
    }
    aiming_.reset();
    const std::optional<Touch> before = std::exchange(last_tap_, touch);
    const bool is_second = before && touch.since - before->since < double_tap_ms &&
                           is_within(double_tap_reach, before->at, touch.at);
    if (is_second) {
        last_tap_.reset();
    }
    return {.kind = is_second ? Pointer::Kind::second_press : Pointer::Kind::press,
            .at = touch.at,
            .speed = extend_trail(touch)};
}

} // namespace ttt
