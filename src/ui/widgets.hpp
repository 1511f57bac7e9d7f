// Each widget draws itself and leaves its targets in the frame.
#pragma once

#include "ui/canvas.hpp"

#include <span>

namespace ttt {

struct Button {
    Message label;
    Control control;
};

/// The face of a button with no label. Returns the colour for whatever is drawn on it.
Colour draw_key(Canvas& canvas, const Rect& rect, Control control);
void draw_button(Canvas& canvas, const Rect& rect, const Button& button, float size = type::button);
/// Side by side, each as wide as its label needs.
void draw_buttons(Canvas& canvas, const Rect& rect, std::span<const Button> buttons);

/// All the values side by side, with one selected. Pressing one gives `row.at(index)`.
void draw_tabs(Canvas& canvas, const Rect& rect, Control row, std::span<const Sentence> labels,
               std::size_t selected);

/// A name, and one value between two arrows.
void draw_stepper(Canvas& canvas, const Rect& rect, Control row, Sentence name,
                  const Message& value, Choice choice);

} // namespace ttt
