// What surrounds the board while a game is played and after it: the status and the score.
#pragma once

#include "match/referee.hpp"
#include "ui/canvas.hpp"

#include <array>

namespace ttt {

struct GameLayout {
    explicit GameLayout(const Canvas& canvas);

    Rect title;
    Rect note;
    Rect board;
    /// The player's, or player 1's, comes first.
    std::array<Rect, 2> cards;
    Rect draws;
    Rect footer;

private:
    void cards_either_side(Rect body);
    void column_beside(Rect body);
    void upright(Rect body);
    void on_a_phone(Rect body);
    void on_a_turned_phone(Rect window, float buttons_height);
    void fill_column(Rect column);
};

struct Status {
    Message title;
    Colour title_colour;
    Passage note;
    Colour note_colour;
    /// Whose card is lit.
    std::optional<Mark> lit;
};

void draw_status(Canvas& canvas, const GameLayout& layout, const Referee& referee,
                 const Status& status);

} // namespace ttt
