// The life of a stage and its rival, which goes on only while the player is there.
#pragma once

#include "ui/geometry.hpp"
#include "ui/timeline.hpp"

namespace ttt {

/// How much decoration there is time to draw.
enum class Detail : std::uint8_t { least, less, full };

/// It has a time of its own, which slows to a stop a few seconds after the last input, so that an
/// idle game draws nothing. No scene waits for it.
class Ambience {
public:
    static constexpr Seconds lasts{4};

    /// The player has done something, at that place in the window.
    void stir(Vec2 attention) {
        left_ = lasts;
        target_ = attention;
    }
    void stop() {
        left_ = {};
        pace_ = 0;
    }
    /// The view holds still while something else `has_the_eye`.
    void tick(bool has_the_eye) {
        constexpr Seconds slowing{1.5};
        constexpr float quickening = 0.03F;
        constexpr float following = 0.07F;
        if (is_moving()) {
            left_ -= tick_length;
            pace_ = std::clamp(static_cast<float>(left_ / slowing), 0.0F,
                               std::min(pace_ + quickening, 1.0F));
            time_ += pace_ * tick_length;
            attention_ = between(attention_, target_, following);
            lean_ = std::lerp(lean_, target_.x, has_the_eye ? 0 : following * pace_);
        }
    }

    bool is_moving() const { return left_ > Seconds::zero(); }
    /// From 0, at rest, to 1.
    float pace() const { return pace_; }
    /// In seconds, for sines and drifts.
    float time() const { return static_cast<float>(time_.count()); }
    /// It follows the pointer or the cursor, in shares of the window from its top left.
    Vec2 attention() const { return attention_; }
    /// The same across the window, for the stage to shift by.
    float lean() const { return lean_; }

private:
    Seconds left_{0};
    Seconds time_{0};
    float pace_ = 0;
    Vec2 target_{0.5F, 0.5F};
    Vec2 attention_ = target_;
    float lean_ = target_.x;
};

} // namespace ttt
