// What a screen is declared with: boxes, text, pictures and controls. A function that is given to
// one should capture no more than `this` and a number, or each frame will need the heap.
#pragma once

#include "view/view.hpp"

namespace ttt {

View row(Views children = {});
View column(Views children = {});
/// A row, or a column where the window is upright.
View beside(Views children);
View flow(Views children = {});
/// A flow whose children share each line's width.
View button_row(Views children);
/// Texts one under the other, from the start side, that take the width that is left.
View text_lines(Views children);
View grid(std::size_t most_columns, Views children = {});
View scroll(Id id, View content);
/// A scroll of any number of rows, of which only those near the ones in sight are made.
View long_list(Id id, std::size_t count, const std::function<View(std::size_t)>& make_row);
/// A name and its cells. Give every row of a table the same widths: all then wrap alike where the
/// window is narrow, and the cells stay under their heads.
View table_row(View name, float name_width, std::span<const View> cells,
               std::span<const float> widths, bool is_head = false);
View blank();
View on_card(View content, Colour fill);
/// What text stands on over a stage that is lit.
View on_plate(View content);

/// Each is nothing if there are no words.
View text(Wording words, float size = type::body);
View soft_text(Wording words, float size = type::note);
View headline(Wording words, float size = type::heading);
/// The help of the control that has the focus, if that was declared before this.
View help_of_focus();
/// It takes no room: a screen reader alone meets it.
View unseen(ViewRole role, Wording words);
float width_of(Wording words, float size);

View sprite(const Image& image, float size);
View progress_bar(float share, Colour filled, Colour empty);
View drawing(Painter painter);

/// Large enough for a finger, if the window is for one.
View pressable(View content);
/// Makes a button of any content, with no look of its own.
View control(Id id, View content, Act press);
View button(Id id, View content, Act press);
View button(Id id, Wording label, Act press, float size = type::button);
View small_button(Id id, Wording label, Act press);
/// With a picture, for someone who cannot read its label.
View picture_button(Id id, Sprite icon, Wording label, Act press, float size = type::button);
/// Its name is only spoken.
View icon_button(Id id, Sprite icon, Wording name, Act press);
/// Only its outline is left.
View disabled(View button);
/// A button that holds a board, which would be lost on the colour of the others.
View board_card(Id id, View content, Act press);

/// Among the first `count` values of a number or an enum. `choose` is given the new one.
template <class Value, class Choose>
Choice among(std::size_t count, Value chosen, Choose choose) {
    return {static_cast<std::size_t>(chosen), count,
            [choose](std::size_t index) { choose(static_cast<Value>(index)); }};
}
template <class Enum, class Choose>
Choice among(Enum chosen, Choose choose) {
    return among(enum_count<Enum>, chosen, choose);
}
/// For a variable that only has to be set.
template <class Enum>
Choice among(Enum& chosen) {
    return among(chosen, [&chosen](Enum value) { chosen = value; });
}

/// Makes one control of a box of options.
View chooser(Id id, View options, const Choice& choice);
/// One of them, as a card with a ring round it if it is the chosen one.
View option_card(Id id, bool is_chosen, View content);
View tab_row(Id id, Sentence name, std::span<const Sentence> labels, const Choice& choice);
/// One value between two arrows, which go round. Its name is only spoken.
View picker(Id id, Sentence name, const Message& value, const Choice& choice);
/// A name, and one value between two arrows.
View stepper(Id id, Sentence name, const Message& value, const Choice& choice);

} // namespace ttt
