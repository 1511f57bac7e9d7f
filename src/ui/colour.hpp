// A colour, and how two compare.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ttt {

/// sRGB from 0 to 1, with straight alpha.
struct Colour {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 1;

    Colour faded(float opacity) const { return {r, g, b, a * opacity}; }
    /// Its side, away from the light.
    Colour shaded() const {
        const auto deeper = [](float c) { return c * (0.52F + 0.28F * c); };
        return {deeper(r), deeper(g), deeper(b), a};
    }
    bool operator==(const Colour&) const = default;
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
    const auto channel = [hex](unsigned shift) {
        return static_cast<float>(hex >> shift & 0xffU) / 255;
    };
    return {channel(16), channel(8), channel(0)};
}

inline constexpr Colour transparent{0, 0, 0, 0};
inline constexpr Colour black{0, 0, 0};
inline constexpr Colour white{1, 1, 1};

inline Colour between(Colour from, Colour to, float share) {
    return {std::lerp(from.r, to.r, share), std::lerp(from.g, to.g, share),
            std::lerp(from.b, to.b, share), std::lerp(from.a, to.a, share)};
}

/// From 1 to 21, as the Web Content Accessibility Guidelines define it.
inline float contrast(Colour one, Colour two) {
    const auto luminance = [](Colour colour) {
        const auto linear = [](float c) {
            return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F);
        };
        return 0.2126F * linear(colour.r) + 0.7152F * linear(colour.g) +
               0.0722F * linear(colour.b) + 0.05F;
    };
    const float ratio = luminance(one) / luminance(two);
    return std::max(ratio, 1 / ratio);
}

} // namespace ttt
