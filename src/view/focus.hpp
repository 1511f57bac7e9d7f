// Which control is selected, and which is under the pointer.
#pragma once

#include "view/scrolling.hpp"

namespace ttt {

/// It moves by where the controls have been placed, so no scene spells out what lies above or
/// beside what.
class Focus {
public:
    Focus(Id first, Timeline& timeline) : timeline_(timeline), wanted_(first), current_(first) {}

    Id current() const { return current_; }
    /// To that control, or to the first within that node, and into sight. While it is not on the
    /// screen, the one most like it stands in.
    void move_to(Id id);
    /// Scrolls to a node at the next layout.
    void reveal(Id id) { to_reveal_ = id; }
    /// Call after a layout. Returns whether the focus or a scroll has moved, which needs another.
    bool settle(const Tree& tree);

    /// Call for every action, to note what is under the pointer.
    void track_pointer(const Action& action, const Tree& tree);
    /// Moves the focus or scrolls, or returns what the action's control does.
    Act handle(const Action& action, const Tree& tree);
    /// Up or down in whatever can go that way. Returns whether anything could.
    bool scroll(Direction direction, const Tree& tree);
    bool scroll(const Node& node, Direction direction);
    Scrolling& scrolling() { return scrolling_; }

    Id hovered() const { return hovered_; }
    const Tween& arrival() const { return arrival_; }
    /// The option that was selected before the last change, and its marker's slide from there.
    Id slid_from() const { return slid_from_; }
    const Tween& slide() const { return slide_; }

private:
    Act point(const Pointer& pointer, const Tree& tree);
    Act select(const Node& row, std::size_t index);
    Act turn_page(bool forwards, const Tree& tree);
    void step(const Node& from, Direction direction, const Tree& tree);

    Timeline& timeline_;
    Id wanted_;
    Id current_;
    Id to_reveal_ = wanted_;
    Id hovered_;
    Tween arrival_;
    Id slid_from_;
    Tween slide_;
    Scrolling scrolling_{timeline_};
};

} // namespace ttt
