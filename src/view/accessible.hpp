// A tree as a screen reader meets it.
#pragma once

#include "ui/accessible_node.hpp"
#include "view/tree.hpp"

namespace ttt {

/// Parents come first. Boxes that only arrange others are left out.
std::vector<AccessibleNode> accessible_nodes(const Tree& tree, Id focus, float points_per_unit);

} // namespace ttt
