// Turns shapes and messages into a draw list's items.
#include "ui/canvas.hpp"

#include "text/catalogue.hpp"

namespace ttt {
namespace {

/// Good until the next call. The memory is kept, so that a frame needs no heap.
std::string_view letters_in(const Message& message) {
    static std::string letters;
    letters.clear();
    append_text(letters, message);
    return letters;
}

float height_of(std::size_t lines, float size) {
    return size * (1 + Typesetter::line_height * (static_cast<float>(lines) - 1));
}

} // namespace

void Canvas::add(Item item) {
    item.clip = clip_;
    item.colour = item.colour.faded(arrival_);
    item.rect.y += (1 - arrival_) * space::near;
    if (item.colour.a > 0 && item.rect.w > 0 && item.rect.h > 0 &&
        !item.rect.within(clip_).is_empty()) {
        list_.items.push_back(item);
    }
}

void Canvas::panel(const Rect& rect, float radius, Colour colour) {
    box(rect, radius, colour);
    outline(rect, radius, 1.5F, palette().edge);
}

void Canvas::slab(const Rect& rect, float radius, Colour colour, float depth) {
    if (palette().style == Style::solid) {
        const float height = std::min(2 * radius + depth, rect.h);
        box({rect.x, rect.bottom() + depth - height, rect.w, height}, radius,
            between(colour, colour.shaded(), 0.75F));
    }
    panel(rect, radius, colour);
}

void Canvas::glow(const Rect& area, Colour colour) {
    // One small picture serves for every size.
    constexpr float side = 64;
    image(Rect::around(area.middle(), side, side),
          {.sprite = Sprite::glow, .stretch = {area.w / side, area.h / side}, .drifts = true},
          colour);
}

void Canvas::line(Vec2 from, Vec2 to, float width, Colour colour) {
    const Vec2 along = to - from;
    turned_box(Rect::around(from + along * 0.5F, along.length() + width, width), width / 2, colour,
               std::atan2(along.y, along.x));
}

void Canvas::text(const Rect& area, std::string_view text, const TextStyle& style) {
    Typesetter& typesetter = frame_.typesetter;
    Typesetter::Lines set = typesetter.wrap(text, style.size, area.w);
    const std::size_t count = set.lines.size();
    // Centred lines are evened out, so that the last is not one lonely word.
    if (count > 1 && style.align == Align::middle && !set.splits_word) {
        float width = area.w;
        while (set.lines.size() == count && !set.splits_word && set.widest > style.size) {
            width = set.widest;
            set = typesetter.wrap(text, style.size, width * 0.93F);
        }
        set = typesetter.wrap(text, style.size, width);
    }
    const float height = height_of(count, style.size);
    Fit fit = set.splits_word && !style.may_split ? Fit::word_is_split : Fit::whole;
    fit = height > area.h + 0.5F || set.widest > area.w + 0.5F ? Fit::overflows : fit;

    const float anchor = static_cast<float>(style.align) / 2;
    const bool is_raised = style.is_raised && palette().stages == Hour::evening;
    float y = area.middle().y - height / 2;
    for (const std::string_view line : set.lines) {
        const float width = typesetter.width_of(line, style.size);
        add({Label{list_.letters.size(), line.size(), style.size, fit, anchor, is_raised},
             {area.x + (area.w - width) * anchor, y, width, style.size},
             style.colour});
        list_.letters += line;
        y += style.size * Typesetter::line_height;
    }
}

void Canvas::text(const Rect& area, const Message& message, const TextStyle& style) {
    text(area, letters_in(message), style);
}

bool Canvas::fits(const Rect& area, const Message& message, float size) const {
    const Typesetter::Lines set = frame_.typesetter.wrap(letters_in(message), size, area.w);
    return !set.splits_word && height_of(set.lines.size(), size) <= area.h;
}

} // namespace ttt
