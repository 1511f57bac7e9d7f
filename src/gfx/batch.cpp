// Turns a draw list's items into quads.
#include "gfx/batch.hpp"

namespace ttt {
namespace {

/// Capital letters are this share of the type size, and are centred in their line.
constexpr float cap_height = 0.7F;

/// On whole pixels, so that edges are sharp.
Rect snapped(const Rect& rect) {
    const float x = std::round(rect.x);
    const float y = std::round(rect.y);
    return {x, y, std::max(std::round(rect.right()) - x, 1.0F),
            std::max(std::round(rect.bottom()) - y, 1.0F)};
}

Rect in_pixels(const Rect& rect, float scale) {
    return {rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
}

Quad quad_at(const Item& item, Vec2 middle, Vec2 size, float radius) {
    const Vec2 turn = Vec2::towards(item.angle);
    const Vec2 slant{std::abs(turn.x), std::abs(turn.y)};
    // A pixel more all round leaves room for a slanting edge to be soft.
    const float margin = item.angle == 0 ? 0 : 2;
    return {.area = snapped(Rect::around(middle, size.x * slant.x + size.y * slant.y + margin,
                                         size.x * slant.y + size.y * slant.x + margin)),
            .middle = middle,
            .turn = turn,
            .colour = item.colour,
            .outline = {size * 0.5F - Vec2{radius, radius}, radius}};
}

} // namespace

Batch::Batch(Atlas& atlas) : atlas_(atlas) {
    quads_.reserve(2 * DrawList().items.capacity());
}

bool Batch::build(const DrawList& frame, Vec2 pixels) {
    const bool has_grown = atlas_.suit(pixels);
    add_all(frame);
    if (!atlas_.is_full()) {
        return !has_grown;
    }
    // Most of it is usually left over from other scenes and sizes.
    atlas_.clear();
    add_all(frame);
    while (atlas_.is_full() && atlas_.grow()) {
        add_all(frame);
    }
    return false;
}

void Batch::add_all(const DrawList& frame) {
    const float scale = frame.pixels_per_unit;
    quads_.clear();
    for (const Item& item : frame.items) {
        const Rect rect = in_pixels(item.rect, scale);
        const std::size_t first = quads_.size();
        if (const auto* box = std::get_if<Box>(&item.what)) {
            add_box(item, *box, item.angle == 0 ? snapped(rect) : rect, scale);
        } else if (const auto* image = std::get_if<Image>(&item.what)) {
            add_image(item, *image, rect);
        } else {
            add_label(item, frame.text(std::get<Label>(item.what)), rect);
        }
        const Rect clip = snapped(in_pixels(item.clip, scale));
        for (Quad& quad : std::span(quads_).subspan(first)) {
            quad.area = quad.area.within(clip);
        }
    }
}

void Batch::add_box(const Item& item, const Box& box, const Rect& rect, float scale) {
    const float radius =
        std::clamp(box.radius * scale, 0.5F, std::max(std::min(rect.w, rect.h) / 2, 0.5F));
    Quad quad = quad_at(item, rect.middle(), {rect.w, rect.h}, radius);
    quad.atlas_middle = atlas_.solid().rect.middle() * (1 / atlas_.size());
    if (box.lowest) {
        const auto step = [&](float Colour::*channel) {
            return ((*box.lowest).*channel - item.colour.*channel) / rect.h;
        };
        quad.colour = between(item.colour, *box.lowest, 0.5F);
        quad.colour_step = {step(&Colour::r), step(&Colour::g), step(&Colour::b), 0};
    }
    if (box.stroke > 0) {
        add_outline(quad, std::max(std::round(box.stroke * scale), 1.0F));
    } else {
        quads_.push_back(quad);
    }
}

/// Four corners and four sides, and nothing in between.
void Batch::add_outline(const Quad& filled, float stroke) {
    const Rect whole = filled.area;
    const float corner = std::max(std::ceil(filled.outline.radius), stroke);
    Quad hollow = filled;
    hollow.outline.stroke = stroke;
    if (std::min(whole.w, whole.h) < 2 * corner) {
        quads_.push_back(hollow);
        return;
    }
    const Rect inner = whole.inset(corner);
    for (const float x : {whole.x, inner.right()}) {
        for (const float y : {whole.y, inner.bottom()}) {
            quads_.emplace_back(hollow).area = {x, y, corner, corner};
        }
    }
    for (const Rect& side : {Rect{inner.x, whole.y, inner.w, stroke},
                             Rect{inner.x, whole.bottom() - stroke, inner.w, stroke},
                             Rect{whole.x, inner.y, stroke, inner.h},
                             Rect{whole.right() - stroke, inner.y, stroke, inner.h}}) {
        quads_.emplace_back(filled).area = side;
    }
}

void Batch::add_image(const Item& item, const Image& image, const Rect& rect) {
    if (image.stretch.x == 0 || image.stretch.y == 0) {
        return;
    }
    const int width = std::max(static_cast<int>(std::lround(rect.w)), 2);
    const Vec2 corner =
        image.drifts ? Vec2{rect.x, rect.y} : Vec2{std::round(rect.x), std::round(rect.y)};
    Quad quad =
        picture(item, atlas_.sprite(image.sprite, width, image.style), corner, image.stretch);
    quad.reveal = image.reveal;
    quad.own_colours = image.style == Style::solid || image.style == Style::pencil ? 0 : 1;
    // The light stays where it is as the piece turns.
    quad.light = image.style == Style::solid ? Vec2::towards(image.light - item.angle) : Vec2{};
    quads_.push_back(quad);
}

void Batch::add_label(const Item& item, std::string_view text, const Rect& rect) {
    const Label& label = std::get<Label>(item.what);
    const Atlas::Region line = atlas_.text(text, rect.h);
    const Vec2 corner{std::round(rect.x + (rect.w - line.rect.w) * label.anchor),
                      std::round(rect.middle().y + rect.h * cap_height / 2 - line.baseline)};
    if (label.is_raised) {
        const Vec2 depth{0, std::round(rect.h / 16)};
        quads_.emplace_back(picture(item, line, corner + depth, {1, 1})).colour =
            item.colour.shaded().shaded();
    }
    quads_.push_back(picture(item, line, corner, {1, 1}));
}

Quad Batch::picture(const Item& item, const Atlas::Region& region, Vec2 corner,
                    Vec2 stretch) const {
    const Vec2 to_ink = (region.ink.middle() - region.rect.middle()).times(stretch);
    const Vec2 middle = corner + Vec2{region.rect.w / 2, region.rect.h / 2} +
                        to_ink.turned(Vec2::towards(item.angle));
    // The blank texels round the ink keep a turned or stretched edge soft.
    const Vec2 size =
        Vec2{region.ink.w + 2, region.ink.h + 2}.times({std::abs(stretch.x), std::abs(stretch.y)});
    Quad quad = quad_at(item, middle, size, 0.5F);
    quad.atlas_middle = region.ink.middle() * (1 / atlas_.size());
    quad.atlas_per_pixel = Vec2{1 / stretch.x, 1 / stretch.y} * (1 / atlas_.size());
    return quad;
}

} // namespace ttt
