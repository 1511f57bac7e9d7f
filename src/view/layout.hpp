// What is made of a tree once it is declared: its layout, its picture, and its accessibility nodes.
#pragma once

#include "ui/accessible_node.hpp"
#include "view/scrolling.hpp"

namespace ttt {

/// Text is never made smaller. Where room is short it wraps, optional nodes are left out, and what
/// is still too tall scrolls.
void lay_out(Tree& tree, Node& root, const Rect& area, Typesetter& typesetter,
             Scrolling& scrolling);

void paint(const Tree& tree, Canvas& canvas);

/// Parents come first, and all are within one for the `scene`. Boxes that only arrange others are
/// left out.
std::vector<AccessibleNode> accessible_nodes(const Tree& tree, Id scene, Id focus,
                                             float points_per_unit);

} // namespace ttt
