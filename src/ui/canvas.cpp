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
    add({Box{width / 2}, Rect::around(from + along * 0.5F, along.length() + width, width), colour,
         std::atan2(along.y, along.x)});
}

/// Removes as many words as fit, but at least one.
std::string_view Canvas::take_line(std::string_view& text, float width, float size) const {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    std::size_t length = paragraph.size();
    if (width_of(paragraph, size) > width) {
        length = std::min(paragraph.find(' '), paragraph.size());
        for (std::size_t next = paragraph.find(' ', length + 1);
             next != std::string_view::npos && width_of(text.substr(0, next), size) <= width;
             next = paragraph.find(' ', next + 1)) {
            length = next;
        }
    }
    const std::string_view line = text.substr(0, length);
    text.remove_prefix(std::min(length + 1, text.size()));
    return line;
}

/// Nothing if the text does not fit at this size.
std::optional<int> Canvas::lines_needed(std::string_view text, const Rect& area, float size) const {
    int lines = 0;
    for (; !text.empty(); ++lines) {
        const float height = size * (1 + line_height * static_cast<float>(lines));
        if (height > area.h || width_of(take_line(text, area.w, size), size) > area.w) {
            return std::nullopt;
        }
    }
    return lines;
}

void Canvas::text(const Rect& area, std::string_view text, const TextStyle& style) {
    float size = std::round(style.size);
    std::optional<int> lines = lines_needed(text, area, size);
    while (!lines && size > 1) {
        lines = lines_needed(text, area, --size);
    }
    const float height = size * (1 + line_height * static_cast<float>(lines.value_or(1) - 1));
    float y = style.from_top ? area.y : area.middle().y - height / 2;
    // Centred lines are evened out, so that the last is not one lonely word.
    float measure = area.w;
    while (lines > 1 && style.align == Align::middle &&
           lines_needed(text, area.at_most(measure * 0.93F, area.h), size) == lines) {
        measure *= 0.93F;
    }
    while (lines && !text.empty()) {
        const std::string_view line = take_line(text, measure, size);
        const float width = width_of(line, size);
        const float x = area.x + (area.w - width) * static_cast<float>(style.align) / 2;
        add({Label{list_.letters.size(), line.size(), size}, {x, y, width, size}, style.colour});
        list_.letters += line;
        y += size * line_height;
    }
}

} // namespace ttt
