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

Rect stretched(const Rect& rect, Vec2 by) {
    const Vec2 middle = rect.middle();
    return Rect::around({middle.x * by.x, middle.y * by.y}, rect.w * std::abs(by.x),
                        rect.h * std::abs(by.y));
}

/// Returns whether any of it is left. Only right angles can be cut exactly, so a quad at any other
/// is gone once its middle is.
bool cut_to(Quad& quad, const Rect& clip) {
    const auto [cosine, sine] = quad.turn;
    if (std::abs(cosine * sine) > 0.01F) {
        return clip.contains(quad.middle);
    }
    const Vec2 to = clip.middle() - quad.middle;
    const bool is_upright = std::abs(cosine) > std::abs(sine);
    quad.part =
        quad.part.within(Rect::around({to.x * cosine + to.y * sine, to.y * cosine - to.x * sine},
                                      is_upright ? clip.w : clip.h, is_upright ? clip.h : clip.w));
    return !quad.part.is_empty();
}

Quad quad_at(const Item& item, Vec2 middle) {
    const auto [r, g, b, a] = item.colour;
    return {.middle = middle,
            .turn = {std::cos(item.angle), std::sin(item.angle)},
            .premultiplied = {r * a, g * a, b * a, a}};
}

} // namespace

Batch::Batch(Font& font) : atlas_(font) {
    quads_.reserve(2 * DrawList().items.capacity());
}

bool Batch::build(const DrawList& frame, Vec2 pixels) {
    add_all(frame, pixels);
    if (!atlas_.is_full()) {
        return true;
    }
    // Most of it is usually left over from other scenes and sizes.
    atlas_.clear();
    add_all(frame, pixels);
    while (atlas_.is_full() && atlas_.grow()) {
        add_all(frame, pixels);
    }
    return false;
}

void Batch::add_all(const DrawList& frame, Vec2 pixels) {
    const float scale = frame.pixels_per_unit;
    quads_.clear();
    add_ruling(frame.backdrop, pixels, scale);
    for (const Item& item : frame.items) {
        const Rect rect{item.rect.x * scale, item.rect.y * scale, item.rect.w * scale,
                        item.rect.h * scale};
        const std::size_t first = quads_.size();
        if (const auto* box = std::get_if<Box>(&item.what)) {
            add_box(item, *box, item.angle == 0 ? snapped(rect) : rect, scale);
        } else if (const auto* image = std::get_if<Image>(&item.what)) {
            add_image(item, *image, rect);
        } else {
            add_label(item, frame.text(std::get<Label>(item.what)), rect);
        }
        if (item.clip != everywhere) {
            const Rect clip = snapped(stretched(item.clip, {scale, scale}));
            for (std::size_t i = quads_.size(); i-- > first;) {
                if (!cut_to(quads_[i], clip)) {
                    quads_.erase(quads_.begin() + static_cast<std::ptrdiff_t>(i));
                }
            }
        }
    }
}

void Batch::add_ruling(const Backdrop& backdrop, Vec2 pixels, float scale) {
    if (backdrop.ruling.a == 0) {
        return;
    }
    const float spacing = 40 * scale;
    const float thickness = std::max(std::round(1.5F * scale), 1.0F);
    const auto rule = [&](const Rect& line, Colour colour) {
        add_box({Box{}, {}, colour}, {}, snapped(line), scale);
    };
    for (float line = 1; line * spacing < pixels.y; ++line) {
        rule({0, line * spacing, pixels.x, thickness}, backdrop.ruling);
    }
    rule({std::min(spacing, pixels.x / 60), 0, thickness, pixels.y}, backdrop.margin);
}

void Batch::add_box(const Item& item, const Box& box, const Rect& rect, float scale) {
    const Vec2 half_size{rect.w / 2, rect.h / 2};
    const float radius =
        std::clamp(box.radius * scale, 0.5F, std::max(std::min(half_size.x, half_size.y), 0.5F));
    Quad quad = quad_at(item, rect.middle());
    // A pixel more all round leaves room for the soft edge.
    quad.part = Rect::around({}, rect.w + 2, rect.h + 2);
    quad.atlas_middle = atlas_.solid().rect.middle() * (1 / atlas_.size());
    quad.outline = {half_size - Vec2{radius, radius}, radius};
    if (box.stroke > 0) {
        quad.outline.stroke = std::max(std::round(box.stroke * scale), 1.0F);
    }
    const float side = quad.outline.stroke + 2;
    const float top = std::max(std::ceil(radius) + 1, side);
    if (quad.part.w < 4 * side || quad.part.h < 3 * top) {
        quads_.push_back(quad);
        return;
    }
    // An outline is four strips, and nothing in between.
    Rect rest = quad.part;
    for (const Rect& strip :
         {rest.cut_top(top), rest.cut_bottom(top), rest.cut_left(side), rest.cut_right(side)}) {
        quad.part = strip;
        quads_.push_back(quad);
    }
}

void Batch::add_image(const Item& item, const Image& image, const Rect& rect) {
    if (image.stretch.x == 0 || image.stretch.y == 0) {
        return;
    }
    const int width = std::max(static_cast<int>(std::lround(rect.w)), 2);
    Quad quad = picture(item, atlas_.sprite(image.sprite, width, image.style),
                        {std::round(rect.x), std::round(rect.y)}, image.stretch);
    quad.reveal = image.reveal;
    quad.own_colours = has_own_colours(image.sprite) ? 1 : 0;
    quads_.push_back(quad);
}

void Batch::add_label(const Item& item, std::string_view text, const Rect& rect) {
    const Atlas::Region line = atlas_.text(text, rect.h);
    const Vec2 corner{
        std::round(rect.x + (rect.w - line.rect.w) * std::get<Label>(item.what).anchor),
        std::round(rect.middle().y + rect.h * cap_height / 2 - line.baseline)};
    quads_.push_back(picture(item, line, corner, {1, 1}));
}

Quad Batch::picture(const Item& item, const Atlas::Region& region, Vec2 corner,
                    Vec2 stretch) const {
    const Vec2 middle = region.rect.middle();
    Quad quad = quad_at(item, corner + Vec2{region.rect.w / 2, region.rect.h / 2});
    // The blank texel round the ink keeps a turned or stretched edge soft.
    quad.part = stretched(region.ink.inset(-1).moved(middle * -1), stretch);
    quad.atlas_middle = middle * (1 / atlas_.size());
    quad.atlas_per_pixel = Vec2{1 / stretch.x, 1 / stretch.y} * (1 / atlas_.size());
    return quad;
}

} // namespace ttt
