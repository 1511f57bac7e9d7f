// Points, rectangles and directions.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace ttt {

inline constexpr float pi = std::numbers::pi_v<float>;

/// More than any window has.
inline constexpr float endless = 1e5F;

struct Vec2 {
    float x = 0;
    float y = 0;

    /// Of length 1, and clockwise from the right in radians.
    static Vec2 towards(float angle) { return {std::cos(angle), std::sin(angle)}; }

    Vec2 operator+(Vec2 v) const { return {x + v.x, y + v.y}; }
    Vec2 operator-(Vec2 v) const { return {x - v.x, y - v.y}; }
    Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    Vec2 times(Vec2 v) const { return {x * v.x, y * v.y}; }
    /// By the angle that `turn` points `towards`.
    Vec2 turned(Vec2 turn) const { return {x * turn.x - y * turn.y, x * turn.y + y * turn.x}; }
    float length() const { return std::hypot(x, y); }
    bool operator==(const Vec2&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static Rect around(Vec2 middle, float width, float height) {
        return {middle.x - width / 2, middle.y - height / 2, width, height};
    }

    float right() const { return x + w; }
    float bottom() const { return y + h; }
    Vec2 middle() const { return {x + w / 2, y + h / 2}; }
    bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    bool holds(const Rect& part) const {
        return part.x >= x && part.right() <= right() && part.y >= y && part.bottom() <= bottom();
    }

    Rect moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }
    Rect operator*(float factor) const { return {x * factor, y * factor, w * factor, h * factor}; }
    Rect inset(float across, float down) const {
        return around(middle(), w - 2 * across, h - 2 * down);
    }
    Rect inset(float by) const { return inset(by, by); }
    /// The middle part, if the rectangle is larger than this.
    Rect at_most(float width, float height) const {
        return around(middle(), std::min(w, width), std::min(h, height));
    }
    /// Its width or height is not positive if they do not meet.
    Rect within(const Rect& other) const {
        const Vec2 corner{std::max(x, other.x), std::max(y, other.y)};
        return {corner.x, corner.y, std::min(right(), other.right()) - corner.x,
                std::min(bottom(), other.bottom()) - corner.y};
    }
    bool is_empty() const { return w <= 0 || h <= 0; }
    Rect square() const { return at_most(h, w); }

    Rect cut_top(float height) {
        y += height;
        h -= height;
        return {x, y - height, w, height};
    }
    Rect cut_bottom(float height) {
        h -= height;
        return {x, bottom(), w, height};
    }
    Rect cut_left(float width) {
        x += width;
        w -= width;
        return {x - width, y, width, h};
    }

    /// One of `count` equal parts with gaps between them.
    Rect column(std::size_t index, std::size_t count, float gap = 0) const {
        const float step = (w + gap) / static_cast<float>(count);
        return {x + step * static_cast<float>(index), y, step - gap, h};
    }
    Rect row(std::size_t index, std::size_t count, float gap = 0) const {
        const float step = (h + gap) / static_cast<float>(count);
        return {x, y + step * static_cast<float>(index), w, step - gap};
    }

    bool operator==(const Rect&) const = default;
};

inline constexpr Rect everywhere{-endless, -endless, 2 * endless, 2 * endless};

inline Vec2 between(Vec2 from, Vec2 to, float share) {
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

inline Rect between(const Rect& from, const Rect& to, float share) {
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share),
            std::lerp(from.w, to.w, share), std::lerp(from.h, to.h, share)};
}

} // namespace ttt
