// What goes into the atlas is cut to its ink, and overlaps nothing else.
#include "base/random.hpp"
#include "gfx/bitmap.hpp"
#include "gfx/packer.hpp"
#include "support/catch.hpp"

using namespace ttt;

TEST_CASE("rectangles fill most of the square, within it and apart", "[gfx]") {
    constexpr Rect square{0, 0, 512, 512};
    Random random(Seed{3});
    Packer packer(square.w);
    std::vector<Rect> taken;
    float area = 0;
    for (int tries = 0; tries < 300; ++tries) {
        const Vec2 size{static_cast<float>(4 + random.below(150)),
                        static_cast<float>(4 + random.below(60))};
        if (const std::optional<Rect> place = packer.take(size)) {
            const auto overlaps = [&](const Rect& other) {
                return !place->within(other).is_empty();
            };
            EXPECT((Vec2{place->w, place->h} == size && place->within(square) == place));
            EXPECT(std::ranges::none_of(taken, overlaps));
            taken.push_back(*place);
            area += size.x * size.y;
        }
    }
    CHECK(area > 0.8F * square.w * square.h);
    CHECK_FALSE(Packer(square.w).take({square.w + 1, 1}));
}

TEST_CASE("a part of a bitmap is blank where it reaches beyond the edge", "[gfx]") {
    Bitmap bitmap(4, 3);
    bitmap.texels[3].coverage = bitmap.texels[6].coverage = 255;
    REQUIRE(bitmap.ink() == Rect{2, 0, 2, 2});
    const Bitmap part = bitmap.part(bitmap.ink().inset(-2));
    CHECK(part.ink() == Rect{2, 2, 2, 2});
    CHECK((part.texels[2 * 6 + 3].coverage == 255 && part.texels[2 * 6 + 2].coverage == 0));
}
