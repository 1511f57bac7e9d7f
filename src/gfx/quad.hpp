// One box, sprite or line of text, as the GPU takes it.
#pragma once

#include "ui/colour.hpp"
#include "ui/geometry.hpp"

namespace ttt {

/// How a quad is drawn, from the cheapest way to the one that can draw anything. `opaque` and
/// `plain` share a shader; each of the others has its own.
enum class Pass : std::uint8_t { opaque, plain, picture, shaped };

/// The attributes of shaders/quad.vert, in order. Lengths are in pixels.
struct Quad {
    /// The rounded rectangle that the shader cuts it to.
    struct Outline {
        /// Half the size, less the radius.
        Vec2 inner{};
        float radius = 0.5F;
        float stroke = endless;
    };

    /// The part of the window that is drawn. Nothing else depends on this, so a quad can be cut up
    /// freely, however it is turned.
    Rect area{};
    Vec2 middle{};
    /// The cosine and sine of its angle.
    Vec2 turn{1, 0};
    Vec2 atlas_middle{};
    Vec2 atlas_per_pixel{};
    Colour colour = transparent;
    /// What each pixel downwards adds to it.
    Colour colour_step = transparent;
    Outline outline{};
    float reveal = 1;
    /// 0 where its texels hold a pencil's moments or a piece's slopes, and not colours.
    float own_colours = 1;
    Vec2 light{};

    bool is_turned() const { return turn != Vec2{1, 0}; }
    bool is_picture() const { return atlas_per_pixel != Vec2{}; }
    /// The bounds of a part of its area, as seen from its middle and along its own sides.
    Rect own_view_of(const Rect& part) const {
        const Vec2 slant{std::abs(turn.x), std::abs(turn.y)};
        return Rect::around((part.middle() - middle).turned({turn.x, -turn.y}),
                            part.w * slant.x + part.h * slant.y,
                            part.w * slant.y + part.h * slant.x);
    }
    /// The corners of a turned picture's area lie outside it, over its neighbours in the atlas.
    bool holds(const Rect& part) const {
        return !is_turned() ||
               Rect::around({}, 2 * outline.inner.x, 2 * outline.inner.y).holds(own_view_of(part));
    }
    /// The cheapest pass that will do for that part of its area.
    Pass pass_for(const Rect& part) const {
        if (is_picture()) {
            return own_colours > 0 && holds(part) ? Pass::picture : Pass::shaped;
        }
        if (is_turned() || outline.stroke != endless) {
            return Pass::shaped;
        }
        const Vec2 to = part.middle() - middle;
        const Vec2 far_corner{std::abs(to.x) + part.w / 2, std::abs(to.y) + part.h / 2};
        constexpr float within_a_pixel = 0.25F;
        if (distance_to(middle + far_corner) > within_a_pixel) {
            return Pass::shaped;
        }
        return colour.a == 1 ? Pass::opaque : Pass::plain;
    }
    /// How far a point of the window is from its outline: less than zero within it.
    float distance_to(Vec2 point) const {
        const Vec2 local = (point - middle).turned({turn.x, -turn.y});
        const float x = std::max(std::abs(local.x) - outline.inner.x, 0.0F);
        const float y = std::max(std::abs(local.y) - outline.inner.y, 0.0F);
        return std::sqrt(x * x + y * y) - outline.radius;
    }
};

} // namespace ttt
