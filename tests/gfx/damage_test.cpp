// Only what has changed is drawn again, and all of that exactly once.
#include "gfx/damage.hpp"
#include "support/catch.hpp"

using namespace ttt;

namespace {

constexpr Vec2 window{640, 480};

Quad box_at(Vec2 middle, float side) {
    return {.middle = middle, .part = Rect::around({}, side, side)};
}

float area_of(const Damage& damage) {
    float area = 0;
    for (const Rect& rect : damage.areas()) {
        area += rect.w * rect.h;
    }
    return area;
}

bool covers(const Damage& damage, Vec2 point) {
    return std::ranges::count_if(damage.areas(),
                                 [&](const Rect& area) { return area.contains(point); }) == 1;
}

} // namespace

TEST_CASE("a frame is damaged where a quad came, went, or changed places in the order", "[gfx]") {
    std::vector quads{box_at({320, 240}, 400), box_at({144, 144}, 20), box_at({148, 148}, 20)};
    Damage damage;
    damage.find(quads, window);
    CHECK((damage.areas().size() == 1 && area_of(damage) == window.x * window.y));
    damage.find(quads, window);
    CHECK(damage.areas().empty());

    std::swap(quads[1], quads[2]);
    damage.find(quads, window);
    CHECK((covers(damage, {144, 144}) && area_of(damage) == 32 * 32));

    quads[2].middle = {400, 400};
    damage.find(quads, window);
    CHECK((covers(damage, {144, 144}) && covers(damage, {400, 400})));
    std::vector<Quad> pieces;
    damage.cut(quads, pieces);
    REQUIRE(pieces.size() == 4);
    CHECK(pieces[0].part == Rect{128 - 320, 128 - 240, 32, 32});

    damage.forget();
    damage.find(quads, window);
    CHECK(area_of(damage) == window.x * window.y);
}

TEST_CASE("a turned quad that meets damage is drawn again from end to end", "[gfx]") {
    const Quad diagonal{
        .middle = {240, 240}, .turn = {0.7071F, 0.7071F}, .part = {-250, -3, 500, 6}};
    std::vector quads{diagonal, box_at({240, 240}, 10)};
    Damage damage;
    damage.find(quads, window);
    quads.pop_back();
    damage.find(quads, window);
    CHECK((covers(damage, {70, 70}) && covers(damage, {410, 410})));
    CHECK_FALSE(covers(damage, {400, 80}));
}
