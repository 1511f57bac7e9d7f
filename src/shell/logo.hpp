// The game's name, in the colours of X and O.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

/// The name is cut at its first and last hyphen. In a language with fewer than two, it is plain.
void draw_logo(Canvas& canvas, const Rect& area, Align align);

} // namespace ttt
