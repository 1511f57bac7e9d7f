// A frame as plain data, for the GPU to draw and the tests to inspect.
#pragma once

#include "base/message.hpp"
#include "ui/geometry.hpp"
#include "ui/palette.hpp"
#include "ui/sprite.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ttt {

/// A rounded rectangle: filled, or an outline inside its edge if `stroke` is not zero.
struct Box {
    float radius = 0;
    float stroke = 0;
    /// For an opaque one whose colour changes on the way down.
    std::optional<Colour> lowest{};

    bool operator==(const Box&) const = default;
};

struct Image {
    Sprite sprite;
    Style style = Style::flat;
    /// How much of its strokes is drawn.
    float reveal = 1;
    /// Applied by the GPU, so that an animation does not rasterise the sprite at every size.
    Vec2 stretch{1, 1};

    /// Where the light on a solid piece comes from, as an angle.
    float light = -2.1F;
    /// It moves too slowly to be put on whole pixels, as others are to keep them sharp.
    bool drifts = false;

    Image scaled(float size) const {
        return {sprite, style, reveal, stretch * size, light, drifts};
    }
    bool operator==(const Image&) const = default;
};

/// How a text has taken to the room that it was given.
enum class Fit : std::uint8_t { whole, word_is_split, overflows };

/// One line of text; its letters are in `DrawList::letters`.
struct Label {
    std::size_t first;
    std::size_t length;
    float size;
    Fit fit;
    /// The place that holds if its pixels come out wider or narrower: 0 for left, to 1 for right.
    float anchor = 0.5F;
    /// It stands on a side of its own, as a piece does.
    bool is_raised = false;

    bool operator==(const Label&) const = default;
};

struct Item {
    std::variant<Box, Image, Label> what;
    Rect rect;
    Colour colour;
    /// Clockwise about the middle, in radians.
    float angle = 0;
    /// Only so much of it shows, where it has been scrolled.
    Rect clip = everywhere;

    bool operator==(const Item&) const = default;
};

/// Where text is being typed, and what it says so far.
struct TextField {
    Rect rect;
    std::string text;
    Colour colour{};

    bool operator==(const TextField&) const = default;
};

struct DrawList {
    DrawList();

    /// Keeps its memory.
    void clear();
    /// Adds another frame's pictures.
    void overlay(const DrawList& other, float opacity);

    std::string_view text(const Label& label) const {
        return std::string_view(letters).substr(label.first, label.length);
    }
    bool operator==(const DrawList&) const = default;

    float pixels_per_unit = 1;
    std::vector<Item> items;
    std::string letters;
    /// The square that holds the cells of the game, if it is on screen.
    std::optional<Rect> board;
    std::optional<TextField> field;
};

} // namespace ttt
