// The parts that screens share: their frames, and boards and faces as nodes.
#pragma once

#include "board/board_view.hpp"
#include "shell/face.hpp"
#include "view/ui.hpp"

namespace ttt {

/// Of a board that is played on: any smaller, and Ultimate's cells have no room for a figure.
inline constexpr float least_board = 300;

/// A body that scrolls if it must, over the prompts.
View page(Ui& ui, View body, View prompts);
/// The same under a row of tabs, with the title above them if there is room.
View tabbed_page(Ui& ui, const Message& title, View tabs, View body, View prompts);
/// A heading and a column of buttons, with a board beside or between them if there is room.
View page_with_board(Ui& ui, View heading, View buttons, View board, View prompts);
/// It takes no room: a screen reader alone meets it.
View unseen(Ui& ui, ViewRole role, Wording words);

/// A board that is only looked at. The position must outlast the frame.
View board_picture(Ui& ui, const Position& position, std::optional<Move> last_move = {});
/// A board whose cells can be pointed at, and have names. `paint` draws all of it.
View board_grid(Ui& ui, const Position& position, Keypad keypad, std::optional<Move> cursor,
                Painter paint);
View thumbnail(Ui& ui, const Position& position);
View mark_picture(Ui& ui, Mark mark, bool is_lit = false);
View face_picture(Ui& ui, const Face& face);
View star_row(Ui& ui, int earned, float size, float last_arrival = 1);

} // namespace ttt
