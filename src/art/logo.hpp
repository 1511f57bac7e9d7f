// The game's name, in the colours of X and O.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

/// Its first word is in one colour and its last in the other; or its first and last third, in a
/// language that has one word for it.
void draw_logo(Canvas& canvas, const Rect& area);

} // namespace ttt
