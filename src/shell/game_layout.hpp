// Where the board goes while a game is played and after it, and what goes round it.
#pragma once

#include "referee/setup.hpp"
#include "ui/canvas.hpp"

#include <array>

namespace ttt {

struct GameLayout {
    GameLayout(const Canvas& canvas, const Setup& setup);

    /// For one more button, on the result. The board stays where it is.
    Rect take_room_for_offer();

    Rect title;
    Rect note;
    Rect board;
    /// The player's, or player 1's, comes first.
    std::array<Rect, 2> cards;
    /// Empty where a rival's line has to go on its card.
    Rect bubble;
    Rect draws;
    Rect footer;

private:
    void cards_either_side(Rect body);
    void column_beside(Rect body);
    void upright(Rect body);
    void on_a_phone(Rect body);
    void on_a_turned_phone(Rect window, float buttons_height);
    void fill_column(Rect column);

    Rect offer_;
    float offer_height_;
    bool has_rival_;
};

} // namespace ttt
