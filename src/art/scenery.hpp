// All that lies behind a scene.
#pragma once

#include "ai/level.hpp"
#include "ui/canvas.hpp"

namespace ttt {

struct Scenery {
    Level host;
    /// From 0 to 1, the ridges of the stage before sink and those of the host's rise.
    Level before = host;
    float change = 1;
    /// At 0 the stage is dimmed, so that any text can be read on any part of it. At 1 only its
    /// upper sky is sure to be calm enough.
    float light = 1;
    /// Of the rays of a win.
    float rays = 0;
};

/// For a theme that has stages.
void draw_stage(Canvas& canvas, const Scenery& scenery, Hour hour);
/// A gentle gradient, or ruled paper.
void draw_plain_page(Canvas& canvas);

} // namespace ttt
