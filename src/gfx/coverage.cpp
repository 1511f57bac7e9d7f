// Keeps the facts for each block of a few texels.
#include "gfx/coverage.hpp"

#include <numeric>
#include <span>

namespace ttt {
namespace {

/// In texels.
constexpr int block = 4;

constexpr Coverage::Facts all_facts{true, true, true};

Coverage::Facts both(Coverage::Facts one, Coverage::Facts other) {
    return {one.is_blank && other.is_blank, one.is_opaque && other.is_opaque,
            one.is_white && other.is_white};
}

Coverage::Facts facts_of_block(const Bitmap& picture, int left, int top) {
    unsigned any_coverage = 0;
    unsigned least_coverage = 255;
    unsigned least_colour = 255;
    for (std::ptrdiff_t y = top; y < top + block; ++y) {
        for (const Texel texel :
             std::span(picture.texels.begin() + y * picture.width + left, block)) {
            any_coverage |= texel.coverage;
            least_coverage &= texel.coverage;
            least_colour &= unsigned{texel.red} & texel.green & texel.blue;
        }
    }
    return {any_coverage == 0, least_coverage == 255, least_colour == 255};
}

} // namespace

Coverage::Coverage(int atlas_size)
    : atlas_size_(static_cast<float>(atlas_size)), side_(atlas_size / block),
      blocks_(static_cast<std::size_t>(side_) * static_cast<std::size_t>(side_)) {}

void Coverage::note(const Bitmap& picture, Vec2 corner) {
    if (std::min(picture.width, picture.height) < least_side) {
        return;
    }
    const auto left = static_cast<int>(corner.x);
    const auto top = static_cast<int>(corner.y);
    for (int row = (top + block - 1) / block; (row + 1) * block <= top + picture.height; ++row) {
        for (int column = (left + block - 1) / block; (column + 1) * block <= left + picture.width;
             ++column) {
            *(blocks_.begin() + std::ptrdiff_t{row} * side_ + column) =
                facts_of_block(picture, column * block - left, row * block - top);
        }
    }
}

Coverage::Facts Coverage::under(const Quad& quad, const Rect& part) const {
    const Vec2 per_pixel = quad.atlas_per_pixel * atlas_size_;
    const Rect seen = quad.own_view_of(part);
    const Vec2 middle = quad.atlas_middle * atlas_size_ + seen.middle().times(per_pixel);
    // A sample takes in the texels next to it.
    const Vec2 reach{(seen.w * std::abs(per_pixel.x) + 1) / 2,
                     (seen.h * std::abs(per_pixel.y) + 1) / 2};
    const Vec2 first = (middle - reach) * (1.0F / block);
    const Vec2 last = (middle + reach) * (1.0F / block);
    if (!quad.holds(part) || std::min(first.x, first.y) < 0 ||
        std::max(last.x, last.y) >= static_cast<float>(side_)) {
        return {};
    }
    Facts facts = all_facts;
    for (auto row = static_cast<std::ptrdiff_t>(first.y);
         row <= static_cast<std::ptrdiff_t>(last.y) && (facts.is_blank || facts.is_opaque); ++row) {
        const auto in_row = blocks_.begin() + row * side_;
        facts = std::accumulate(in_row + static_cast<int>(first.x),
                                in_row + static_cast<int>(last.x) + 1, facts, both);
    }
    return facts;
}

} // namespace ttt
