// How far each part of a screen has been scrolled, by a wheel, a finger or the focus.
#pragma once

#include "ui/action.hpp"
#include "ui/timeline.hpp"
#include "view/tree.hpp"

#include <utility>

namespace ttt {

class Scrolling {
public:
    /// A long list is held by the row at its top, since only the rows near it are ever built.
    struct Place {
        Id id;
        std::size_t row = 0;
        float offset = 0;
        /// How many rows show at least by half.
        std::size_t rows_seen = SIZE_MAX;
    };

    explicit Scrolling(Timeline& timeline) : timeline_(timeline) { places_.reserve(4); }

    Place& operator[](Id id);
    /// For the layout: returns how far that scroll's content is moved up.
    float settle(const Node& scroll);

    /// Whether a layout has brought other rows of a list into sight, since the last call.
    bool take_change() { return std::exchange(rows_have_changed_, false); }

    /// Down by so many units, or as far as it goes. Returns whether it moved.
    bool move(const Node& scroll, float distance);
    /// Returns whether anything had to move to bring the node into sight.
    bool reveal(const Node& node);
    /// Returns whether the pointer is turning the wheel, dragging or on a scroll bar, and so points
    /// at nothing.
    bool follow(const Pointer& pointer, const Tree& tree);
    /// Carries on a flick to the present. Returns whether anything moved.
    bool glide(const Tree& tree);
    void stop_gliding() { glide_.reset(); }

private:
    bool follow_bar(const Pointer& pointer, const Tree& tree);
    bool follow_finger(const Pointer& pointer, const Tree& tree);
    /// The innermost scroll at that height that can go that way.
    bool move_at(float y, float distance, const Tree& tree);

    struct Drag {
        Vec2 start;
        float y = start.y;
        bool has_begun = false;
    };

    struct Glide {
        /// Where the finger landed.
        float y;
        float distance;
        Tween tween;
        float done = 0;
    };
    struct HeldThumb {
        Id scroll;
        /// From its top to the pointer.
        float grip;
    };

    Timeline& timeline_;
    std::vector<Place> places_;
    std::optional<Drag> drag_;
    std::optional<Glide> glide_;
    std::optional<HeldThumb> held_;
    bool rows_have_changed_ = false;
};

} // namespace ttt
