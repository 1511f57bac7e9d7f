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

/// Scenes are laid out in units, one to a pixel at 1280×800. A small window gets fewer units to
/// work in, so that its text stays large enough to read.
float pixels_per_unit(const Viewport& viewport);

} // namespace ttt
