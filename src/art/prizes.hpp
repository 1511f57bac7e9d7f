// What a win brings. Each is a pure function of its progress.
#pragma once

#include "ai/level.hpp"
#include "ui/canvas.hpp"

namespace ttt {

/// A star that is on its way from the board to its place.
struct StarFlight {
    Vec2 from;
    float progress = 1;
};

/// The share of a flight after which the star has landed, and sparkles.
inline constexpr float star_landing = 0.55F;

/// Three large stars. The last that is earned is the one in flight.
void draw_prize_stars(Canvas& canvas, const Rect& row, int earned, const StarFlight& flight);
/// With the face of the rival whom it was won from, if there is one.
void draw_trophy(Canvas& canvas, const Rect& area, std::optional<Level> from, float arrival = 1);
/// Where a trophy will stand.
void draw_missing_trophy(Canvas& canvas, const Rect& area);
void draw_medal(Canvas& canvas, const Rect& area, float arrival);

/// A ring of sparks that leaves `square` and fades.
void draw_sparks(Canvas& canvas, const Rect& square, Colour colour, float progress);
/// Shot up from both lower corners of the window.
void draw_confetti(Canvas& canvas, float progress);

} // namespace ttt
