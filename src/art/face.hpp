// A rival's face.
#pragma once

#include "match/occasion.hpp"
#include "referee/setup.hpp"
#include "ui/canvas.hpp"

namespace ttt {

enum class Mood : std::uint8_t { calm, thinking, glad, worried, sulking };

Mood mood_on(Occasion occasion);

struct Face {
    Level rival;
    Mood mood = Mood::calm;
    /// From 0 to 1 as a new mood comes over it, with a hop or a droop. Then it stands still.
    float arrival = 1;
};

void draw_face(Canvas& canvas, const Rect& square, const Face& face);

} // namespace ttt
