// The parts of the window that differ from the last frame.
#pragma once

#include "gfx/quad.hpp"

#include <cstdint>
#include <vector>

namespace ttt {

/// The window is cut into squares, and each remembers a digest of the quads that touch it. So no
/// scene has to say what it changed.
class Damage {
public:
    Damage();

    /// The next frame differs everywhere.
    void forget() { before_.clear(); }
    void find(std::span<const Quad> quads, Vec2 pixels);

    /// They do not overlap.
    std::span<const Rect> areas() const { return areas_; }
    /// Appends what lies within the areas, in the same order.
    void cut(std::span<const Quad> quads, std::vector<Quad>& pieces) const;

private:
    template <class Visit>
    void each_square(const Quad& quad, Visit visit) const;
    bool touches_damage(const Quad& quad) const;
    void take_in_turned(std::span<const Quad> quads);
    void join_squares();

    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
    std::vector<std::uint64_t> before_;
    std::vector<std::uint64_t> now_;
    std::vector<bool> is_damaged_;
    std::vector<Rect> areas_;
};

} // namespace ttt
