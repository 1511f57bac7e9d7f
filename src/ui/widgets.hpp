// Each widget draws itself and leaves its targets in the frame.
#pragma once

#include "ui/canvas.hpp"

#include <span>

namespace ttt {

struct Button {
    Message label;
    Control control;
    /// Left free before the label, for the caller to draw in.
    float lead = 0;
};

using ButtonRow = std::array<Rect, 6>;

/// The face of a button with no label. Returns the colour for whatever is drawn on it.
Colour draw_key(Canvas& canvas, const Rect& rect, Control control);
void draw_button(Canvas& canvas, const Rect& rect, const Button& button, float size = type::button);
/// Side by side, each as wide as its label needs.
ButtonRow draw_buttons(Canvas& canvas, const Rect& rect, std::span<const Button> buttons);
/// The icon above the label.
void draw_icon_button(Canvas& canvas, const Rect& rect, Sprite icon, const Button& button);

/// Round the chosen card of a row.
void draw_choice_ring(Canvas& canvas, const Rect& card, bool is_focused);

void draw_stars(Canvas& canvas, const Rect& row, int earned, int possible, float last_arrival = 1);

/// All the values side by side, with one selected. Pressing one gives `row.at(index)`.
void draw_tabs(Canvas& canvas, const Rect& rect, Control row, std::span<const Sentence> labels,
               std::size_t selected);

/// A name, and one value between two arrows.
void draw_stepper(Canvas& canvas, const Rect& rect, Control row, Sentence name,
                  const Message& value, Choice choice);

} // namespace ttt
