// Draws a tree that has been laid out.
#pragma once

#include "view/tree.hpp"

namespace ttt {

void paint(const Tree& tree, Canvas& canvas);

} // namespace ttt
