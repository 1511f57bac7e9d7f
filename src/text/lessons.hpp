// The rules in pictures: each is a real position, given by its moves, and a caption.
#pragma once

#include "rules/notation.hpp"
#include "text/phrase.hpp"

#include <array>

namespace ttt::words {

struct Picture {
    /// X moves first.
    std::string_view moves;
    Sentence caption;
};

using Lesson = std::array<Picture, 3>;

inline constexpr Per<RuleSet, Lesson> lessons{{
    Lesson{{{"7 9 5 4 3", "Take turns. Three in a row wins: across, down or diagonally."},
            {"1 9 7 4 3", "X can win in two places, and O can block only one of them."},
            {"5 7 9 1 4 6 8 2 3", "A full board with no line is a draw."}}},
    Lesson{{{"7 5 8 1 9", "Whoever makes three in a row loses. Here X has lost."},
            {"1 5 2 7 6 9 4 3", "Make the other side finish a line. Here O had to."},
            {"5 8 2 9 1", "Going first? Take the centre, then always play opposite O."}}},
    Lesson{{{"7 5 3 8 2 1", "You keep three marks. The dotted one is the oldest."},
            {"7 5 3 8 2 1 9",
             "Place a fourth, and your oldest vanishes. It cannot be part of a line."},
            {"7 1 4 2 5 9 6", "Three in a row wins. After 60 moves it is a draw."}}},
    Lesson{{{"59", "The cell you play picks their board. Top right sends O top right."},
            {"51 15 52 25 53 35",
             "Three in a row wins a board. If sent to a won or full one, play in any."},
            {"31 17 71 13 35 57 74 45 51 15 59 93 39 95 55 97 77",
             "Win three boards in a row to win the game."}}},
}};

/// The board on the menu.
inline constexpr Per<RuleSet, std::string_view> showcase{
    {"5 9 1 7 8 2 6", "7 5 8 1 9", "7 5 3 8 2 1",
     "56 67 76 65 53 34 43 38 84 47 73 33 36 63 39 93 37 71 11 13 31 19 95 55 59 92 28 83"}};

} // namespace ttt::words
