// What a screen is declared with: boxes, text, pictures and controls.
#pragma once

#include "view/focus.hpp"
#include "view/view.hpp"

namespace ttt {

/// Functions that are given to a node are called in the same frame, or on a press. They should
/// capture no more than `this` and a number, or a frame will need the heap.
class Ui {
public:
    struct Window {
        Vec2 size;
        /// The least height and width of a control; zero unless it is for a finger.
        float least_control = 0;
    };

    Ui(Tree& tree, const Canvas& canvas, Focus& focus, const Window& window)
        : tree_(tree), canvas_(canvas), focus_(focus), window_(window) {}

    const Palette& palette() const { return canvas_.palette(); }
    Seconds now() const { return canvas_.now(); }
    const Focus& focus() const { return focus_; }
    bool is_focused(Id id) const { return focus_.current() == id; }
    /// A length that grows as the text does.
    float scaled(float length) const { return length * canvas_.scaled(type::note) / type::note; }
    float width_of(Wording words, float size);

    /// The window, in units.
    Vec2 size() const { return window_.size; }
    /// Too narrow, or too tall, for things to go side by side.
    bool is_upright() const;
    /// Short of height, for the size of its text.
    bool is_low() const { return size().y < scaled(660); }
    bool is_for_fingers() const { return window_.least_control > 0; }

    View row(Views children = {}) { return box(Node::Kind::row, children); }
    View column(Views children = {}) { return box(Node::Kind::column, children); }
    /// A row, or a column where the window is upright.
    View beside(Views children) { return is_upright() ? column(children) : row(children); }
    View flow(Views children = {}) { return box(Node::Kind::flow, children); }
    View grid(std::size_t most_columns, Views children = {});
    View scroll(Id id, View content);
    /// A scroll of any number of rows, of which only those near the ones in sight are made.
    View list(Id id, std::size_t count, const std::function<View(std::size_t)>& make_row);
    View space() { return box(Node::Kind::leaf, {}); }
    static View card(View content, Colour fill);

    /// Each is nothing if there are no words.
    View text(Wording words, float size = type::body);
    View note(Wording words, float size = type::note);
    View heading(Wording words, float size = type::heading);
    /// The help of the control that has the focus, if that was declared before this.
    View help_of_focus();
    View icon(const Image& image, float size);
    View picture(Painter painter) { return space().paint(std::move(painter)); }
    View tick(float size);

    /// Large enough for a finger, if the window is for one.
    View pressable(View content) const;
    /// Makes a button of any content, with no look of its own.
    View control(Id id, View content, Act press);
    /// The same with a button's face.
    View key(Id id, View content, Act press);
    View button(Id id, Wording label, Act press, float size = type::label);
    /// An icon alone. Its name is only spoken.
    View sign(Id id, Sprite icon, Wording name, Act press);
    /// A button that holds a board, which would be lost on the colour of the others.
    View board_card(Id id, View content, Act press);

    /// Makes one control of a box of options.
    View chooser(Id id, View options, Choice choice, Select select);
    /// One of them, as a card with a ring round it if it is the chosen one.
    View option_card(Id id, bool is_chosen, View content);
    View tabs(Id id, Sentence name, std::span<const Sentence> labels, std::size_t selected,
              Select select);
    /// A name, and one value between two arrows.
    View stepper(Id id, Sentence name, const Message& value, Choice choice, Select select);

private:
    View box(Node::Kind kind, Views children);
    View option(Id id, View content);
    Surface face_for(Id id) const;

    Tree& tree_;
    const Canvas& canvas_;
    Focus& focus_;
    Window window_;
};

} // namespace ttt
