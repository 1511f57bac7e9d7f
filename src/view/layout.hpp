// Gives each node of a tree its rectangle.
#pragma once

#include "view/scrolling.hpp"

namespace ttt {

/// Text is never made smaller. Where room is short it wraps, optional nodes are left out, and what
/// is still too tall scrolls.
void lay_out(Tree& tree, Node& root, const Rect& area, Typesetter& typesetter,
             Scrolling& scrolling);

} // namespace ttt
