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
    /// The label holds a person's name, and may be cut short.
    bool is_name = false;
};

using ButtonRow = std::array<Rect, 6>;

/// The face of a button with no label. Returns the colour for whatever is drawn on it.
Colour draw_key(Canvas& canvas, const Rect& rect, Control control);

/// An icon alone. Its name is only spoken.
void draw_sign_button(Canvas& canvas, const Rect& rect, Sprite icon, Sentence name,
                      Control control);
void draw_button(Canvas& canvas, const Rect& rect, const Button& button, float size = type::button);
/// Side by side, each as wide as its label needs.
ButtonRow draw_buttons(Canvas& canvas, const Rect& rect, std::span<const Button> buttons);
/// The icon above the label.
void draw_icon_button(Canvas& canvas, const Rect& rect, Sprite icon, const Button& button);

/// The same with a coloured icon, and a note where there is the height for one.
void draw_tile(Canvas& canvas, const Rect& rect, const Button& button, Sprite icon, Colour colour,
               const Message& note);

/// A button that holds a board, which would be lost on the colour of other buttons. Given a
/// name, that is spoken in place of its words.
void draw_board_card(Canvas& canvas, const Rect& card, Control control, Sentence name = {});

/// Round the chosen card of a row.
void draw_choice_ring(Canvas& canvas, const Rect& card, bool is_focused);

/// On a disc, for something that is done.
void draw_tick(Canvas& canvas, const Rect& square);

/// `share` of it is filled.
void draw_bar(Canvas& canvas, const Rect& bar, float share, Colour filled, Colour empty);

void draw_stars(Canvas& canvas, const Rect& row, int earned, int possible, float last_arrival = 1);

/// All the values side by side, with one selected. Pressing one gives `row.at(index)`.
void draw_tabs(Canvas& canvas, const Rect& rect, Control row, std::span<const Sentence> labels,
               std::size_t selected);

/// A name, and one value between two arrows.
void draw_stepper(Canvas& canvas, const Rect& rect, Control row, Sentence name,
                  const Message& value, Choice choice);

} // namespace ttt
