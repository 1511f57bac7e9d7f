// Turns shapes and messages into a draw list's items.
#include "ui/canvas.hpp"

namespace ttt {

void Canvas::add(const Item& item) {
    if (item.colour.a > 0 && item.rect.w > 0 && item.rect.h > 0) {
        list_.items.push_back(item);
    }
}

void Canvas::panel(const Rect& rect, float radius, Colour colour) {
    box(rect, radius, colour);
    outline(rect, radius, 1.5F, palette().edge);
}

void Canvas::line(Vec2 from, Vec2 to, float width, Colour colour) {
    const Vec2 along = to - from;
    turned_box(Rect::around(from + along * 0.5F, along.length() + width, width), width / 2, colour,
               std::atan2(along.y, along.x));
}

float Canvas::text(const Rect& area, const Passage& text, const TextStyle& style) {
    Typesetter& typesetter = frame_.typesetter;
    if (typesetter.load(text).empty()) {
        return 0;
    }
    float size = std::round(style.size * frame_.text_scale);
    bool fits = typesetter.fits({area.w, area.h}, size);
    while (!fits && size > type::least) {
        fits = typesetter.fits({area.w, area.h}, --size);
    }
    while (!fits && style.may_cut && typesetter.shorten()) {
        fits = typesetter.fits({area.w, area.h}, size);
    }

    // Centred lines are evened out, so that the last is not one lonely word.
    constexpr float narrower = 0.93F;
    const std::size_t lines = typesetter.wrap(area.w, size).size();
    const float height = Typesetter::height_of(lines, size);
    float measure = area.w;
    while (lines > 1 && style.align == Align::middle &&
           typesetter.fits({measure * narrower, height}, size)) {
        measure *= narrower;
    }
    const float anchor = static_cast<float>(style.align) / 2;
    float y = style.from_top ? area.y : area.middle().y - height / 2;
    for (const std::string_view line : typesetter.wrap(measure, size)) {
        const float width = typesetter.width_of(line, size);
        const float x = area.x + (area.w - width) * anchor;
        add({Label{list_.letters.size(), line.size(), size, fits, anchor},
             {x, y, width, size},
             style.colour});
        list_.letters += line;
        y += size * Typesetter::line_height;
    }
    return height;
}

} // namespace ttt
