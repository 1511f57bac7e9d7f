// Reads a pad's buttons and stick, and repeats a held direction.
#include "platform/input/pad_map.hpp"

namespace ttt {
namespace {

/// Far apart, so that a stick trembling near either does not step again and again.
constexpr int push_threshold = 19'000;
constexpr int release_threshold = 11'000;

constexpr int ticks_in(double seconds) {
    return static_cast<int>(Seconds(seconds) / tick_length);
}

constexpr int repeat_delay = ticks_in(0.38);
constexpr int repeat_interval = ticks_in(0.11);
/// Time enough to cross any screen. Longer is a stuck axis, or a pad lying on its stick.
constexpr int longest_hold = ticks_in(3);

std::optional<Direction> leaning(std::size_t axis, int value, int threshold) {
    if (std::abs(value) < threshold) {
        return std::nullopt;
    }
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        return value < 0 ? Direction::left : Direction::right;
    }
    return value < 0 ? Direction::up : Direction::down;
}

} // namespace

PadMap::PadMap(Device device, std::array<Sint16, 2> stick)
    : device_(device), leaning_{leaning(0, stick[0], push_threshold),
                                leaning(1, stick[1], push_threshold)} {}

std::optional<Action> PadMap::button(const Bindings& bindings, SDL_GameControllerButton button,
                                     bool pressed) {
    const Binding* binding = binding_of(bindings, static_cast<PadButton>(button));
    if (binding == nullptr) {
        return std::nullopt;
    }
    if (const auto* direction = std::get_if<Direction>(&binding->meaning)) {
        if (pressed) {
            return hold(*direction, false);
        }
        release(*direction, false);
    } else if (pressed) {
        // A direction still held must not run on into the next scene or turn.
        release();
        return Action::of(*binding, device_);
    }
    return std::nullopt;
}

std::optional<Action> PadMap::axis(SDL_GameControllerAxis axis, Sint16 value) {
    const auto index = static_cast<std::size_t>(axis);
    if (index >= leaning_.size()) {
        return std::nullopt;
    }
    const std::optional<Direction> before = leaning_[index];
    if (before && before == leaning(index, value, release_threshold)) {
        return std::nullopt;
    }
    if (before) {
        release(*before, true);
    }
    const std::optional<Direction> now = leaning_[index] = leaning(index, value, push_threshold);
    // A slanting push is one step, along the axis that got there first.
    if (!now || (held_ && held_->by_stick)) {
        return std::nullopt;
    }
    return hold(*now, true);
}

std::optional<Action> PadMap::tick() {
    if (held_ && ++held_->ticks > longest_hold) {
        release();
    }
    if (!held_ || held_->ticks < repeat_delay ||
        (held_->ticks - repeat_delay) % repeat_interval != 0) {
        return std::nullopt;
    }
    return Action{held_->direction, device_};
}

Action PadMap::hold(Direction direction, bool by_stick) {
    held_ = {direction, by_stick};
    return {direction, device_};
}

void PadMap::release(Direction direction, bool by_stick) {
    if (held_ && held_->direction == direction && held_->by_stick == by_stick) {
        release();
    }
}

} // namespace ttt
