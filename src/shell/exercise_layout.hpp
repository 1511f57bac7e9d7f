// Where the board and the words of a puzzle or a lesson go.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

struct ExerciseLayout {
    explicit ExerciseLayout(const Canvas& canvas);

    Rect board;
    Rect card;
    Rect footer;
};

} // namespace ttt
