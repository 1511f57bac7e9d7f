// What boards, faces and the view tree are drawn on.
#pragma once

#include "ui/draw_list.hpp"
#include "ui/metrics.hpp"
#include "ui/timeline.hpp"
#include "ui/typesetter.hpp"

namespace ttt {

enum class Align : std::uint8_t { start, middle, end };

struct TextStyle {
    float size = type::body;
    Colour colour{};
    Align align = Align::middle;
    /// A person's name or a code, which has no words to keep whole.
    bool may_split = false;
};

/// What a picture is drawn with: one frame's list, colours and moment.
class Canvas {
public:
    struct Frame {
        const Palette& palette;
        Typesetter& typesetter;
        Seconds now;
        /// From the settings.
        float text_scale = 1;
        /// Twelve points, in units.
        float least_type = type::small;
    };

    Canvas(DrawList& list, const Frame& frame) : list_(list), frame_(frame) {}

    const Palette& palette() const { return frame_.palette; }
    Seconds now() const { return frame_.now; }
    /// A type size as the player has set it. Headings grow by less, being large already.
    float scaled(float size) const {
        return std::round(size + (frame_.text_scale - 1) * std::min(size, type::label));
    }
    /// The size for a note in a board's cell, which goes with the cell as its mark does.
    float type_for_cell(float share_of_cell) const {
        return std::max(std::min(std::floor(share_of_cell), scaled(type::note)), frame_.least_type);
    }
    Typesetter& typesetter() const { return frame_.typesetter; }

    /// What is drawn from now on shows only there.
    void clip_to(const Rect& clip) { clip_ = clip; }
    const Rect& clip() const { return clip_; }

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

    /// At the size given, in as many lines as it takes, and in the middle of the area's height.
    void text(const Rect& area, std::string_view text, const TextStyle& style);
    void text(const Rect& area, const Message& message, const TextStyle& style);

    /// Whether it would do so with no word split.
    bool fits(const Rect& area, const Message& message, float size) const;

    void report_field(TextField field) { list_.field = std::move(field); }
    void report_board(const Rect& square) { list_.board = square; }

private:
    void add(Item item);

    DrawList& list_;
    Frame frame_;
    Rect clip_ = everywhere;
};

} // namespace ttt
