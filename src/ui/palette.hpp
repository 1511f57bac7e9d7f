// A theme's colours.
#pragma once

#include "base/enums.hpp"

#include <cmath>
#include <cstdint>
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

/// How marks are drawn. With a pencil, the board is drawn too.
enum class Style : std::uint8_t { flat, glowing, pencil };
template <>
inline constexpr auto enum_names<Style> = spelled("flat", "glowing", "pencil");

/// What lies behind every scene.
struct Backdrop {
    Colour middle;
    Colour rim;
    /// The lines of ruled paper. Other themes leave them clear.
    Colour ruling{0, 0, 0, 0};
    Colour margin{0, 0, 0, 0};

    bool operator==(const Backdrop&) const = default;
};

/// A theme's colours by role; assets/themes/dark.toml says what each is for.
struct Palette {
    Backdrop backdrop;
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
    Colour star;
    Style style = Style::flat;

    /// Reads assets/themes/NAME.toml.
    static Palette named(std::string_view name);
};

} // namespace ttt
