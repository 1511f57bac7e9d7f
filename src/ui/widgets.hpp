// Each widget draws itself and leaves its targets in the frame.
#pragma once

#include "ui/canvas.hpp"

#include <span>
#include <string_view>

namespace ttt {

/// Type sizes, in units.
namespace type {
inline constexpr float small = 18;
inline constexpr float note = 20;
inline constexpr float body = 22;
inline constexpr float button = 26;
inline constexpr float heading = 42;
} // namespace type

struct Button {
    std::string_view label;
    Control control;
};

/// The face of a button with no label. Returns the colour for whatever is drawn on it.
Colour draw_key(Canvas& canvas, const Rect& rect, Control control);
void draw_button(Canvas& canvas, const Rect& rect, const Button& button, float size = type::button);
/// Side by side, each as wide as its label needs.
void draw_buttons(Canvas& canvas, const Rect& rect, std::span<const Button> buttons);

/// All the values side by side, with one selected. Pressing one gives `row.at(index)`.
void draw_tabs(Canvas& canvas, const Rect& rect, Control row,
               std::span<const std::string_view> labels, std::size_t selected);

/// A name, and one value between two arrows.
void draw_stepper(Canvas& canvas, const Rect& rect, Control row, std::string_view name,
                  std::string_view value, Choice choice);

} // namespace ttt
