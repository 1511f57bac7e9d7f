// A rival or a player: the head alone, or the whole figure.
#pragma once

#include "ai/level.hpp"
#include "match/avatar.hpp"
#include "match/occasion.hpp"
#include "ui/canvas.hpp"

#include <variant>

namespace ttt {

struct Face {
    std::variant<Level, Avatar> who;
    Mood mood = Mood::calm;
    /// From 0 to 1 as a new mood comes over it, with a hop or a droop. Then it stands still.
    float arrival = 1;
};

void draw_face(Canvas& canvas, const Rect& square, const Face& face);

/// A figure's height for each unit of its width.
inline constexpr float figure_tallness = 300.0F / 260;

/// It stands on the bottom of the area, and watches the pointer or the cursor. A player wears the
/// colour of their mark.
void draw_figure(Canvas& canvas, const Rect& area, const Face& face, Mark mark);

} // namespace ttt
