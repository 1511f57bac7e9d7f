// Small pictures that go on or beside words.
#pragma once

#include "room/qr_code.hpp"
#include "ui/canvas.hpp"

namespace ttt {

/// A speech bubble is the same in every theme.
inline constexpr Colour bubble_colour = white;
inline constexpr Colour bubble_ink = rgb(0x1b1638);

/// On a disc, for something that is done.
void draw_tick(Canvas& canvas, const Rect& square);
/// In the corner of a button that has something new behind it.
void draw_news_dot(Canvas& canvas, const Rect& button);
/// The side of a speech bubble that its speaker is on.
enum class Tail : std::uint8_t { below, start, end };
void draw_tail(Canvas& canvas, const Rect& bubble, Tail tail);
/// `share` of it is filled.
void draw_bar(Canvas& canvas, const Rect& bar, float share, Colour filled, Colour empty);
void draw_stars(Canvas& canvas, const Rect& row, int earned, int possible);
/// Dark on white in every theme, which is what a camera looks for.
void draw_qr_code(Canvas& canvas, const Rect& square, const QrCode& code);

} // namespace ttt
