// What a scene draws on.
#pragma once

#include "ui/draw_list.hpp"
#include "ui/focus.hpp"
#include "ui/metrics.hpp"
#include "ui/typesetter.hpp"

namespace ttt {

enum class Align : std::uint8_t { left, middle, right };

struct TextStyle {
    float size;
    Colour colour;
    Align align = Align::middle;
    /// Otherwise the lines sit in the middle of their area.
    bool from_top = false;
    /// For a person's name, which may be too wide at any size: it then ends in "…".
    bool may_cut = false;
};

/// What a scene draws with: one frame's list, colours, size and moment.
class Canvas {
public:
    static constexpr float narrow_below = 790;

    struct Frame {
        const Palette& palette;
        Typesetter& typesetter;
        const Focus& focus;
        Vec2 size;
        Seconds now;
        /// The least height and width of a button; zero unless it is for a finger.
        float least_button = 0;
        /// What is left of the text size once the window has no room for fewer units.
        float text_scale = 1;
    };

    Canvas(DrawList& list, const Frame& frame) : list_(list), frame_(frame) {}

    const Palette& palette() const { return frame_.palette; }
    const Focus& focus() const { return frame_.focus; }
    Seconds now() const { return frame_.now; }
    Rect area() const { return {0, 0, frame_.size.x, frame_.size.y}; }
    /// Too narrow, or too tall, for things to go side by side.
    bool is_upright() const {
        return frame_.size.x < narrow_below || frame_.size.y > frame_.size.x * 1.15F;
    }
    /// Text starts this much larger than it is asked for, and wraps or shrinks to fit.
    float text_scale() const { return frame_.text_scale; }
    /// The size to ask for, for text that has no room to grow.
    float exactly(float size) const { return size / frame_.text_scale; }
    bool is_for_fingers() const { return frame_.least_button > 0; }
    /// A button's size, made large enough for a finger if need be.
    float pressable(float size) const { return std::max(size, frame_.least_button); }
    /// On one line.
    float width_of(const Passage& text, float size) const {
        return frame_.typesetter.width_of(frame_.typesetter.load(text), size);
    }

    void box(const Rect& rect, float radius, Colour colour) { add({Box{radius}, rect, colour}); }
    void turned_box(const Rect& rect, float radius, Colour colour, float angle) {
        add({Box{radius}, rect, colour, angle});
    }
    void outline(const Rect& rect, float radius, float stroke, Colour colour) {
        add({Box{radius, stroke}, rect, colour});
    }
    /// A filled box with the theme's edge, if it has one.
    void panel(const Rect& rect, float radius, Colour colour);
    /// With round ends.
    void line(Vec2 from, Vec2 to, float width, Colour colour);
    /// `rect` must have the sprite's own proportions.
    void image(const Rect& rect, const Image& image, Colour colour, float angle = 0) {
        add({image, rect, colour, angle});
    }

    /// Wraps to as many lines as the area holds, and shrinks if that is not enough. Returns the
    /// height that it took.
    float text(const Rect& area, const Passage& text, const TextStyle& style);

    void target(const Target& target) { list_.targets.push_back(target); }
    void report_field(TextField field) { list_.field = std::move(field); }
    void report_board(const Rect& square) { list_.board = square; }

private:
    void add(const Item& item);

    DrawList& list_;
    Frame frame_;
};

} // namespace ttt
