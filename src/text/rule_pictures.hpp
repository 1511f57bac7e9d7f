// The rules in pictures: each is a real position, given by its moves, and a caption.
#pragma once

#include "base/message.hpp"
#include "rules/notation.hpp"

#include <array>

namespace ttt {

struct RulePicture {
    /// X moves first.
    std::string_view moves;
    Sentence caption;
};

using RulePictures = std::array<RulePicture, 3>;

inline constexpr Per<RuleSet, RulePictures> rule_pictures{{
    RulePictures{{{"7 9 5 4 3", tr("Take turns. Three in a row wins: across, down or diagonally.")},
                  {"1 9 7 4 3", tr("X can win in two places, and O can block only one of them.")},
                  {"5 7 9 1 4 6 8 2 3", tr("A full board with no line is a draw.")}}},
    RulePictures{{{"7 5 8 1 9", tr("Whoever makes three in a row loses. Here X has lost.")},
                  {"1 5 2 7 6 9 4 3", tr("Make the other side finish a line. Here O had to.")},
                  {"5 8 2 9 1", tr("Going first? Take the centre, then always play opposite O.")}}},
    RulePictures{{{"7 5 3 8 2 1", tr("You keep three marks. The dotted one is the oldest.")},
                  {"7 5 3 8 2 1 9",
                   tr("Place a fourth, and your oldest vanishes. It cannot be part of a line.")},
                  {"7 1 4 2 5 9 6", tr("Three in a row wins. After 60 moves it is a draw.")}}},
    RulePictures{{{"59", tr("The cell you play picks their board. Top right sends O top right.")},
                  {"51 15 52 25 53 35",
                   tr("Three in a row wins a board. If sent to a won or full one, play in any.")},
                  {"31 17 71 13 35 57 74 45 51 15 59 93 39 95 55 97 77",
                   tr("Win three boards in a row to win the game.")}}},
}};

} // namespace ttt
