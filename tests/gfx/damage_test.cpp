// Only what has changed and can be seen is drawn again, and all of that exactly once.
#include "gfx/damage.hpp"
#include "support/catch.hpp"

using namespace ttt;

namespace {

constexpr Vec2 window{640, 480};

Quad box_at(Vec2 middle, float side, float opacity = 0.5F) {
    return {.area = Rect::around(middle, side, side),
            .middle = middle,
            .colour = white.faded(opacity),
            .outline = {{side / 2 - 0.5F, side / 2 - 0.5F}}};
}

std::vector<Quad> parts_of(const Damage& damage, std::optional<Pass> pass = {}) {
    std::vector<Quad> parts;
    for (std::size_t layer = 0; layer < Damage::most_layers; ++layer) {
        if (pass.value_or(Damage::pass_of(layer)) == Damage::pass_of(layer)) {
            std::ranges::copy(damage.layer(layer), std::back_inserter(parts));
        }
    }
    return parts;
}

float area_of(const std::vector<Quad>& quads) {
    float area = 0;
    for (const Quad& quad : quads) {
        area += quad.area.w * quad.area.h;
    }
    return area;
}

/// The opacity of each part that is drawn there, in order.
std::vector<float> drawn_at(const Damage& damage, Vec2 point) {
    std::vector<float> opacities;
    for (const Quad& part : parts_of(damage)) {
        if (part.area.contains(point)) {
            opacities.push_back(part.colour.a);
        }
    }
    return opacities;
}

const Quad sky = box_at({320, 320}, 640, 1);

} // namespace

TEST_CASE("a frame is damaged where a quad came, went, or changed places in the order", "[gfx]") {
    std::vector quads{sky, box_at({144, 144}, 20), box_at({148, 148}, 20, 0.25F)};
    Damage damage;
    damage.find(quads, window);
    CHECK(area_of(parts_of(damage, Pass::opaque)) == window.x * window.y);
    damage.find(quads, window);
    CHECK(parts_of(damage).empty());

    std::swap(quads[1], quads[2]);
    damage.find(quads, window);
    CHECK(area_of(parts_of(damage, Pass::opaque)) == 32 * 32);
    CHECK(drawn_at(damage, {144, 144}) == std::vector{1.0F, 0.25F, 0.5F});

    quads[2] = box_at({400, 400}, 20);
    damage.find(quads, window);
    CHECK((parts_of(damage).size() == 4 && drawn_at(damage, {400, 400}).size() == 2));

    damage.forget();
    damage.find(quads, window);
    CHECK(area_of(parts_of(damage, Pass::opaque)) == window.x * window.y);
}

TEST_CASE("a turned quad is drawn again only where it meets damage", "[gfx]") {
    const Quad diagonal{.area = {60, 60, 360, 360},
                        .middle = {240, 240},
                        .turn = {0.7071F, 0.7071F},
                        .outline = {{250, 3}}};
    std::vector quads{sky, diagonal, box_at({240, 240}, 10), box_at({400, 80}, 10)};
    Damage damage;
    damage.find(quads, window);
    CHECK((drawn_at(damage, {70, 70}).size() == 2 && drawn_at(damage, {350, 80}).size() == 1));
    quads.resize(2);
    damage.find(quads, window);
    CHECK(area_of(parts_of(damage, Pass::shaped)) == 32 * 32);
}

TEST_CASE("what moves behind an opaque box costs nothing", "[gfx]") {
    std::vector quads{sky, box_at({300, 240}, 20), box_at({320, 240}, 200, 1)};
    Damage damage;
    damage.find(quads, window);
    CHECK(drawn_at(damage, {300, 240}).size() == 1);
    quads[1] = box_at({340, 250}, 20);
    damage.find(quads, window);
    CHECK(parts_of(damage).empty());
}

TEST_CASE("a picture is sampled only where it is neither blank nor solid", "[gfx]") {
    // Its top half is blank, and the rest solid: white on the left, and red on the right.
    Bitmap hill(256, 256);
    for (std::size_t texel = hill.texels.size() / 2; texel < hill.texels.size(); ++texel) {
        hill.texels[texel] = texel % 256 < 128 ? Texel{255, 255, 255, 255} : Texel{255, 0, 0, 255};
    }
    Coverage coverage(512);
    coverage.note(hill, {0, 0});
    coverage.note(hill, {256, 0});
    Quad picture = box_at({320, 240}, 256, 1);
    picture.atlas_middle = {0.25F, 0.25F};
    picture.atlas_per_pixel = {1 / 512.0F, 1 / 512.0F};
    const auto passes_at = [&](Vec2 point) {
        Damage damage;
        damage.find(std::vector{sky, picture}, window, coverage);
        std::vector<Pass> passes;
        for (const Pass pass : {Pass::opaque, Pass::plain, Pass::picture, Pass::shaped}) {
            for (const Quad& part : parts_of(damage, pass)) {
                passes.insert(passes.end(), part.area.contains(point) ? 1 : 0, pass);
            }
        }
        return passes;
    };
    CHECK(passes_at({250, 170}) == std::vector{Pass::opaque});
    CHECK(passes_at({250, 242}) == std::vector{Pass::opaque, Pass::picture});
    CHECK(passes_at({250, 310}) == std::vector{Pass::opaque});
    CHECK(passes_at({390, 310}) == std::vector{Pass::picture});

    // Turned, its area reaches over the solid part of its neighbour, which hides nothing.
    picture.turn = Vec2::towards(0.1F);
    picture.area = picture.area.inset(-32);
    CHECK(passes_at({390, 310}) == std::vector{Pass::picture});
    for (float y = 270; y < 370; y += 16) {
        for (const float x : {440.0F, 456.0F}) {
            CHECK(passes_at({x, y}).front() == Pass::opaque);
            CHECK(std::ranges::count(passes_at({x, y}), Pass::picture) == 0);
        }
    }
}

TEST_CASE("quads keep their order, however often they change from one pass to another", "[gfx]") {
    std::vector quads{sky};
    std::vector opacities{1.0F};
    for (int count = 1; count < 40; ++count) {
        opacities.push_back(static_cast<float>(count) / 64);
        quads.push_back(box_at({100, 100}, 8, opacities.back()));
        quads.back().turn = count % 2 == 0 ? Vec2{1, 0} : Vec2{0, 1};
    }
    Damage damage;
    damage.find(quads, window);
    CHECK(drawn_at(damage, {100, 100}) == opacities);
}
