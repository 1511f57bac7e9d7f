// A frame's quads.
#pragma once

#include "gfx/atlas.hpp"
#include "gfx/quad.hpp"

namespace ttt {

/// Each is as tight as it can be, since every pixel that it covers is paid for.
class Batch {
public:
    explicit Batch(Atlas& atlas);

    /// Returns false if the atlas was refilled, so that equal quads may no longer look the same.
    bool build(const DrawList& frame, Vec2 pixels);
    std::span<const Quad> quads() const { return quads_; }

private:
    void add_all(const DrawList& frame);
    void add_box(const Item& item, const Box& box, const Rect& rect, float scale);
    void add_outline(const Quad& filled, float stroke);
    void add_image(const Item& item, const Image& image, const Rect& rect);
    void add_label(const Item& item, std::string_view text, const Rect& rect);
    /// `corner` is where the region's top left would be, were it not stretched.
    Quad picture(const Item& item, const Atlas::Region& region, Vec2 corner, Vec2 stretch) const;

    Atlas& atlas_;
    std::vector<Quad> quads_;
};

} // namespace ttt
