// What each rival's stage is made of.
#pragma once

#include "ai/level.hpp"
#include "ui/palette.hpp"
#include "ui/sprite.hpp"

namespace ttt {

struct StageColours {
    /// From the top down.
    std::array<Colour, 3> sky;
    /// The sun or the moon.
    Colour orb;
    /// From the farthest to the nearest.
    std::array<Colour, 3> ridges;
    Colour accent;
    Colour life;
};

/// The small things that move about a stage.
struct Life {
    enum class Habit : std::uint8_t { floats, tumbles, flutters, shines };

    Sprite sprite;
    Habit habit;
    float size;
    /// Units a second, across and down.
    float across;
    float down;
};

struct StageDesign {
    enum class Air : std::uint8_t { cloudy, clear, water, wired };

    /// Each is a strip that repeats, with flat ground below it.
    std::array<Sprite, 3> ridges;
    /// Windows or flowers, which belong to one of those.
    Sprite accent;
    std::size_t accented_ridge;
    Air air;
    Life life;
    Per<Hour, StageColours> colours;
};

const StageDesign& stage_of(Level rival);

} // namespace ttt
