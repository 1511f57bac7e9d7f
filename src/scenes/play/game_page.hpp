// What surrounds the board while a game is played and after it: the status, the sides and the
// score.
#pragma once

#include "scenes/play/game_view.hpp"
#include "view/widgets.hpp"

namespace ttt {

struct GamePage {
    Message headline;
    Colour headline_colour;
    View note;
    /// Whose card is lit.
    std::optional<Mark> lit;
    View board;
    /// The prompts, or the result's buttons.
    View footer;
    /// Stars or a trophy.
    View prize{};
    /// One more button.
    View offer{};
};

/// The words get whatever room the board leaves, so that it stays still as they change.
View game_page(const GameView& game, const GamePage& parts);

} // namespace ttt
