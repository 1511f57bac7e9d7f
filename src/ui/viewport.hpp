// The window's size, in points and in pixels.
#pragma once

#include "ui/geometry.hpp"

namespace ttt {

/// The window. Mouse positions are in points; a HiDPI screen has more pixels than points.
struct Viewport {
    Vec2 points{1280, 800};
    Vec2 pixels{1280, 800};

    float pixels_per_point() const { return pixels.x / points.x; }
    bool operator==(const Viewport&) const = default;
};

/// Scenes are laid out in units, one to a pixel at 1280×800. Small windows and large text get
/// fewer units to work in, but never fewer than 800×533, or 533×800 upright.
float pixels_per_unit(const Viewport& viewport, float text_scale);

} // namespace ttt
