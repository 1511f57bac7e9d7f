// The sprites, at any size.
#pragma once

#include "gfx/bitmap.hpp"
#include "ui/draw_list.hpp"

namespace ttt {

/// Draws a sprite's SVG at exactly the size that it will be shown.
Bitmap rasterise(Sprite sprite, int width, Style style);

OwnedSurface window_icon();

} // namespace ttt
