// One box, sprite or line of text, as the GPU takes it.
#pragma once

#include "ui/geometry.hpp"
#include "ui/palette.hpp"

namespace ttt {

/// The attributes of shaders/quad.vert, in order. Lengths are in pixels.
struct Quad {
    /// The rounded rectangle that the shader cuts it to. The default one cuts nothing.
    struct Outline {

        /// Half the size, less the radius.
        Vec2 inner{endless, endless};
        float radius = 1;
        float stroke = endless;
    };

    Vec2 middle{};
    /// The cosine and sine of its angle.
    Vec2 turn{1, 0};
    /// What is drawn of it, from the middle and before turning. Nothing else depends on this, so a
    /// quad can be cut up freely.
    Rect part{};
    Vec2 atlas_middle{};
    Vec2 atlas_per_pixel{};
    Colour premultiplied{};
    Outline outline{};
    float reveal = 1;
    float own_colours = 0;

    bool is_turned() const { return turn != Vec2{1, 0}; }
};

} // namespace ttt
