// Where the parts of a review go.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

struct ReviewLayout {
    explicit ReviewLayout(const Canvas& canvas);

    /// Empty where there is no room for it.
    Rect heading;
    Rect board;
    Rect card;
    Rect history;
    Rect footer;
};

} // namespace ttt
