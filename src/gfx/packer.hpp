// Finds room for rectangles in a square.
#pragma once

#include "ui/geometry.hpp"

#include <optional>
#include <vector>

namespace ttt {

class Packer {
public:
    explicit Packer(float side = 0) : free_{{0, 0, side, side}} {}

    /// Takes the corner of the smallest free rectangle that will do.
    std::optional<Rect> take(Vec2 size) {
        const auto cost = [size](const Rect& room) {
            return std::pair(room.w < size.x || room.h < size.y, room.w * room.h);
        };
        Rect& room = *std::ranges::min_element(free_, {}, cost);
        if (cost(room).first) {
            return std::nullopt;
        }
        // The first cut leaves the larger of the two remainders whole.
        const bool is_row = (room.h - size.y) * room.w >= (room.w - size.x) * room.h;
        Rect strip = is_row ? room.cut_top(size.y) : room.cut_left(size.x);
        const Rect taken = is_row ? strip.cut_left(size.x) : strip.cut_top(size.y);
        free_.push_back(strip);
        return taken;
    }

private:
    std::vector<Rect> free_;
};

} // namespace ttt
