// What boards, faces and the view tree are drawn on.
#pragma once

#include "ui/ambience.hpp"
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
    bool is_raised = false;
};

/// What a picture is drawn with: one frame's list, colours and moment.
class Canvas {
public:
    struct Frame {
        const Palette& palette;
        Typesetter& typesetter;
        Seconds now;
        const Ambience& ambience;
        Rect window;
        Detail detail = Detail::full;
        /// From the settings.
        float text_scale = 1;
        /// Twelve points, in units.
        float least_type = type::small;
    };

    Canvas(DrawList& list, const Frame& frame) : list_(list), frame_(frame) {}

    const Palette& palette() const { return frame_.palette; }
    Seconds now() const { return frame_.now; }
    const Ambience& ambience() const { return frame_.ambience; }
    const Rect& window() const { return frame_.window; }
    Detail detail() const { return frame_.detail; }
    /// How many of so many small things, such as confetti, there is time to draw.
    int share_of(int count) const {
        return frame_.detail == Detail::full ? count
                                             : count / (frame_.detail == Detail::less ? 2 : 4);
    }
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
    /// And it is so much of the way in: fainter until then, and a little lower.
    void set_arrival(float share) { arrival_ = share; }

    void box(const Rect& rect, float radius, Colour colour) { add({Box{radius}, rect, colour}); }
    void gradient(const Rect& rect, Colour top, Colour lowest) {
        add({Box{0, 0, lowest}, rect, top});
    }
    void turned_box(const Rect& rect, float radius, Colour colour, float angle) {
        add({Box{radius}, rect, colour, angle});
    }
    void outline(const Rect& rect, float radius, float stroke, Colour colour) {
        add({Box{radius, stroke}, rect, colour});
    }
    /// A filled box with the theme's edge, if it has one.
    void panel(const Rect& rect, float radius, Colour colour);
    /// The same with a side below it, where the theme has depth.
    void slab(const Rect& rect, float radius, Colour colour, float depth);
    /// A pool of light or of shadow, that fades out towards the area's edge.
    void glow(const Rect& area, Colour colour);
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
    float arrival_ = 1;
};

} // namespace ttt
