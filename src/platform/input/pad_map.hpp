// What one pad's buttons and stick mean.
#pragma once

#include "ui/action.hpp"
#include "ui/timeline.hpp"

#include <SDL.h>

#include <array>
#include <optional>

namespace ttt {

/// What one pad's buttons and left stick mean, with the repeat of a held direction.
class PadMap {
public:
    /// `stick` is where it rests now. An axis that is already far over is taken to be stuck, and
    /// counts only after it has come back to the middle.
    explicit PadMap(Device device, std::array<Sint16, 2> stick = {});

    std::optional<Action> button(const Bindings& bindings, SDL_GameControllerButton button,
                                 bool pressed);
    std::optional<Action> axis(SDL_GameControllerAxis axis, Sint16 value);
    std::optional<Action> tick();

    Device device() const { return device_; }
    bool is_repeating() const { return held_.has_value(); }
    void release() { held_.reset(); }

private:
    struct Held {
        Direction direction;
        bool by_stick;
        int ticks = 0;
    };

    Action hold(Direction direction, bool by_stick);
    void release(Direction direction, bool by_stick);

    Device device_;
    std::array<std::optional<Direction>, 2> leaning_;
    std::optional<Held> held_;
};

} // namespace ttt
