// Boards, faces and emblems as nodes.
#pragma once

#include "art/face.hpp"
#include "board/board_view.hpp"
#include "view/widgets.hpp"

namespace ttt {

/// Of a board that is played on: any smaller, and Ultimate's cells have no room for a figure.
inline constexpr float least_board = 300;

/// A board that is only looked at. The position must outlast the frame.
View board_picture(const Position& position, std::optional<Move> last_move = {});
/// A board whose cells can be pointed at, and have names. `paint` draws all of it.
/// A cell's name ends in the letter that the coach calls it by.
View board_grid(const Position& position, Keypad keypad, std::optional<Move> cursor, Painter paint,
                const std::optional<Annotation>& lettering = {});
View thumbnail(const Position& position);
View mark_picture(Mark mark);
View figure_picture(const Face& face, Mark mark);
View face_picture(const Face& face);
View tick_picture(float size);
View star_row(int earned, float size);

} // namespace ttt
