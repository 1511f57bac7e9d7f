// A theme's colours.
#pragma once

#include <cmath>
#include <string_view>

namespace ttt {

/// sRGB from 0 to 1, with straight alpha.
struct Colour {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 1;

    Colour faded(float opacity) const { return {r, g, b, a * opacity}; }
    bool operator==(const Colour&) const = default;
};

inline Colour between(Colour from, Colour to, float share) {
    return {std::lerp(from.r, to.r, share), std::lerp(from.g, to.g, share),
            std::lerp(from.b, to.b, share), std::lerp(from.a, to.a, share)};
}

/// A theme's colours by role; assets/themes/dark.toml says what each is for.
struct Palette {
    Colour backdrop;
    Colour backdrop_rim;
    Colour well;
    Colour tile;
    Colour raised;
    Colour edge;
    Colour text;
    Colour soft_text;
    Colour focus;
    Colour on_focus;
    Colour x;
    Colour o;
    Colour good;
    Colour bad;
    bool glow = false;

    /// Reads assets/themes/NAME.toml.
    static Palette named(std::string_view name);
};

} // namespace ttt
