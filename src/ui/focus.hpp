// Which control is selected, and which is under the pointer.
#pragma once

#include "ui/action.hpp"
#include "ui/draw_list.hpp"
#include "ui/timeline.hpp"

#include <optional>

namespace ttt {

/// Which control has the player's attention. It moves by the geometry of the frame's targets, so
/// no scene spells out what lies above or beside what.
class Focus {
public:
    explicit Focus(Control first) : control_(first) {}

    Control control() const { return control_; }
    void move_to(Control control, Timeline& timeline);

    /// Moves the focus, or returns the control that the action pressed or stepped to.
    std::optional<Control> handle(const Action& action, const DrawList& frame, Timeline& timeline);

    // For drawing.
    std::optional<Control> hovered() const { return hovered_; }
    const Tween& arrival() const { return arrival_; }
    /// The choice that was selected before the last change, and its marker's slide from there.
    Control slid_from() const { return slid_from_; }
    const Tween& slide() const { return slide_; }

    /// Notes what is under the pointer, which `handle` does too.
    void track_pointer(const Action& action, const DrawList& frame);

private:
    std::optional<Control> point(const Pointer& pointer, const DrawList& frame, Timeline& timeline);
    std::optional<Control> select(const Target& row, std::size_t index, Timeline& timeline);

    Control control_;
    std::optional<Control> hovered_;
    Tween arrival_;
    Control slid_from_;
    Tween slide_;
};

} // namespace ttt
