// Draws stars, trophies, the medal and the confetti.
#include "art/prizes.hpp"

#include "art/face.hpp"
#include "base/random.hpp"
#include "match/records.hpp"

namespace ttt {
namespace {

constexpr Colour gold = rgb(0xffc94d);

Image golden(Sprite sprite, const Palette& palette) {
    return {sprite, palette.style == Style::solid ? Style::solid : Style::flat};
}

Colour gold_of(const Palette& palette) {
    return palette.is_light() ? rgb(0xffb92e) : palette.star;
}

void draw_halo(Canvas& canvas, const Rect& square, float strength) {
    if (canvas.palette().stages) {
        canvas.glow(square.inset(-square.w * 0.3F), gold.faded(0.4F * strength));
    }
}

} // namespace

void draw_prize_stars(Canvas& canvas, const Rect& row, int earned, const StarFlight& flight) {
    const Palette& palette = canvas.palette();
    const float large = std::min(row.h, row.w / 2.5F);
    for (int star = 0; star < most_stars; ++star) {
        const auto side = static_cast<float>(star - 1);
        const float size = large * (star == 1 ? 1 : 0.76F);
        const Rect place = Rect::around(
            row.middle() + Vec2{side * 0.87F, 0.11F * side * side} * large, size, size);
        const float progress = star == earned - 1 ? flight.progress : 1;
        if (star >= earned || progress < star_landing) {
            canvas.image(place, {Sprite::star}, palette.soft_text.faded(0.22F), 0.2F * side);
        }
        if (star >= earned || progress <= 0) {
            continue;
        }
        const float flown = std::min(progress / star_landing, 1.0F);
        const float after = std::max(progress - star_landing, 0.0F) / (1 - star_landing);
        const float arc = std::sin(flown * pi);
        const Vec2 at = between(flight.from, place.middle(), flown * flown * (3 - 2 * flown));
        const Rect square = Rect::around(at - Vec2{0, 0.5F * large * arc}, size, size);
        const float swell =
            std::min(3 * flown, 1.0F) + 0.5F * arc + 0.5F * std::sin(after * pi) * (1 - after);
        draw_halo(canvas, square, flown);
        draw_sparks(canvas, place, gold_of(palette), after);
        canvas.image(square, golden(Sprite::star, palette).scaled(swell), gold_of(palette),
                     0.2F * side + 2 * pi * (flown - 1));
    }
}

void draw_trophy(Canvas& canvas, const Rect& area, std::optional<Level> from, float arrival) {
    const Palette& palette = canvas.palette();
    const Rect square = area.square();
    if (arrival <= 0) {
        return;
    }
    Image cup = golden(Sprite::trophy, palette).scaled(overshoot(std::min(2 * arrival, 1.0F)));
    cup.light += 2 * pi * arrival;
    draw_halo(canvas, square, arrival);
    draw_sparks(canvas, square, gold_of(palette), arrival);
    canvas.image(square, cup, gold_of(palette));
    if (from && arrival > 0.3F) {
        draw_face(canvas, square.inset(square.w * 0.29F).moved({0, -square.w * 0.19F}), {*from});
    }
}

void draw_missing_trophy(Canvas& canvas, const Rect& area) {
    canvas.image(area.square(), {Sprite::trophy}, canvas.palette().soft_text.faded(0.16F));
}

void draw_medal(Canvas& canvas, const Rect& area, float arrival) {
    const Rect square = area.square();
    draw_halo(canvas, square, arrival);
    draw_sparks(canvas, square, gold_of(canvas.palette()), arrival);
    canvas.image(square, Image{Sprite::medal}.scaled(overshoot(std::min(2 * arrival, 1.0F))), white,
                 0.4F * std::sin(3 * pi * arrival) * (1 - arrival));
}

void draw_sparks(Canvas& canvas, const Rect& square, Colour colour, float progress) {
    if (progress <= 0 || progress >= 1) {
        return;
    }
    const float side = std::round(10 + square.w * 0.1F);
    const int count = canvas.share_of(16);
    const float left = 1 - progress;
    for (int spark = 0; spark < count; ++spark) {
        const float heading = 2 * pi * static_cast<float>(spark) / static_cast<float>(count);
        const float reach = square.w * (0.4F + (spark % 2 == 0 ? 0.6F : 0.4F) * (1 - left * left));
        canvas.image(Rect::around(square.middle() + Vec2::towards(heading) * reach, side, side),
                     {.sprite = Sprite::diamond, .stretch = {left, 0.6F * left}}, colour, heading);
    }
}

void draw_confetti(Canvas& canvas, float progress) {
    if (progress <= 0 || progress >= 1) {
        return;
    }
    const Palette& palette = canvas.palette();
    const Rect& window = canvas.window();
    const std::array colours{palette.x, palette.o, palette.star, palette.good, palette.bad};
    // Thrown hard, and then slowed by the air.
    const float thrown = 1 - std::pow(1 - progress, 9.0F);
    const float opacity = std::min(5 * (1 - progress), 1.0F);
    canvas.clip_to(window);
    // The same seed each frame gives each piece the same flight.
    Random random(Seed{7});
    for (int piece = canvas.share_of(120); piece > 0; --piece) {
        const Vec2 start{piece % 2 == 0 ? 0 : window.w, 0.9F * window.h};
        const Vec2 height{window.w * random.fraction(),
                          window.h * (0.55F * random.fraction() - 0.15F)};
        const float flutter = 2 * pi * random.fraction() + progress * (10 + 14 * random.fraction());
        const float fall = window.h * (0.45F + 0.5F * random.fraction()) * progress * progress;
        const Vec2 at = between(start, height, thrown) + Vec2{12 * std::sin(flutter), fall};
        canvas.turned_box(Rect::around(at, 16, 3 + 6 * std::abs(std::cos(flutter))), 2,
                          colours[static_cast<std::size_t>(piece) % colours.size()].faded(opacity),
                          0.6F * flutter);
    }
}

} // namespace ttt
