// A frame as plain data. The same list is drawn by the GPU, hit-tested by the pointer, walked by
// the focus and inspected by the tests, so what is seen is always what can be pressed.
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

    bool operator==(const Box&) const = default;
};

struct Image {
    Sprite sprite;
    Style style = Style::flat;
    /// How much of its strokes is drawn.
    float reveal = 1;
    /// Applied by the GPU, so that an animation does not rasterise the sprite at every size.
    Vec2 stretch{1, 1};

    Image scaled(float size) const { return {sprite, style, reveal, stretch * size}; }
    bool operator==(const Image&) const = default;
};

/// One line of text; its letters are in `DrawList::letters`.
struct Label {
    std::size_t first;
    std::size_t length;
    float size;
    /// Whether its text stays within the area that it was given.
    bool fits;
    /// The place that holds if its pixels come out wider or narrower: 0 for left, to 1 for right.
    float anchor = 0.5F;

    bool operator==(const Label&) const = default;
};

struct Item {
    std::variant<Box, Image, Label> what;
    Rect rect;
    Colour colour;
    /// Clockwise about the middle, in radians.
    float angle = 0;

    bool operator==(const Item&) const = default;
};

/// Names something that can be pressed: a value of the scene's own enum, and an index.
struct Control {
    /// The index of a whole row of choices.
    static constexpr std::size_t whole = SIZE_MAX;

    Control() = default;
    template <class Group>
    requires std::is_enum_v<Group> Control(Group of, std::size_t at = 0)
        : group(static_cast<std::uint8_t>(of)), index(at) {}

    template <class Group>
    Group as() const {
        return static_cast<Group>(group);
    }
    Control at(std::size_t other_index) const {
        Control sibling = *this;
        sibling.index = other_index;
        return sibling;
    }
    bool operator==(const Control&) const = default;

    std::uint8_t group = 0;
    std::size_t index = 0;
};

/// Groups that mean the same in every scene. A prompt's index is a Command.
enum class Common : std::uint8_t { prompt = 200, place };

/// A row of values that left and right step through.
struct Choice {
    std::size_t selected;
    std::size_t count;

    bool operator==(const Choice&) const = default;
};

struct Target {
    Rect rect;
    Control control;
    /// Otherwise it is for the pointer only.
    bool focusable = false;
    std::optional<Choice> choice{};
    /// Spoken in place of the words on it.
    Sentence name{};

    bool operator==(const Target&) const = default;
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
    /// Adds another frame's pictures, but not its targets.
    void overlay(const DrawList& other, float opacity);

    std::string_view text(const Label& label) const {
        return std::string_view(letters).substr(label.first, label.length);
    }
    /// The text on a control; for a row of tabs, on the selected one.
    std::string words_on(Control control) const;
    /// The topmost target at a point, or null.
    const Target* target_at(Vec2 point) const;

    bool operator==(const DrawList&) const = default;

    float pixels_per_unit = 1;
    Backdrop backdrop;
    std::vector<Item> items;
    std::string letters;
    std::vector<Target> targets;
    /// The square that holds the cells of the game, if it is on screen.
    std::optional<Rect> board;
    std::optional<TextField> field;
};

} // namespace ttt
