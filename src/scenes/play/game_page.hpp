// Where the board and all round it go, while a game is played and after it.
#pragma once

#include "scenes/play/game_view.hpp"
#include "view/widgets.hpp"

namespace ttt {

struct GamePage {
    Message headline{};
    View note{};
    /// Whose plate is lit.
    std::optional<Mark> lit{};
    View board;
    View prompts;
    /// Of all but the board, which fades as the result comes.
    float presence = 1;
};

/// The words get whatever room the board leaves, so that it stays still as they change.
View game_page(const GameView& game, const GamePage& parts);

struct ResultPage {
    View headline;
    /// Stars, a medal or a trophy.
    View prize;
    View note;
    View board;
    /// What most people do next, and the rest.
    View first_choices;
    View other_choices;
    float presence = 1;
};

View result_page(const GameView& game, const ResultPage& parts);

/// Whether there is room for a side of the game on each side of the board.
inline bool is_wide() {
    return !is_cramped() && screen().size().x - screen().size().y >= scaled(400);
}

/// Between the board and its neighbours, of which its tray takes half.
inline constexpr float board_gap = 22;

} // namespace ttt
