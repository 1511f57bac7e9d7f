// One thing on the screen, for a screen reader.
#pragma once

#include "ui/geometry.hpp"

#include <string>
#include <string_view>

namespace ttt {

struct AccessibleNode {
    /// A control's `Id`, spelled. Other nodes are numbered within their parent.
    std::string key;
    /// Empty at the top.
    std::string parent;
    /// As ARIA names it, or else "scene", "text" or "scroll".
    std::string_view role;
    /// In points, from its parent's corner before any scrolling.
    Rect rect;
    std::string name{};
    std::string help{};
    /// For a slider.
    std::string value{};
    std::size_t selected = 0;
    std::size_t count = 0;
    /// For a scroll, in points.
    float scrolled = 0;
    float overflow = 0;
    /// One of a row, of which Tab stops only at the current one.
    bool is_option = false;
    bool is_current = false;
    bool is_disabled = false;
    bool has_focus = false;

    bool operator==(const AccessibleNode&) const = default;
};

} // namespace ttt
