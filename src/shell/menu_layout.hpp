// Where the parts of the first screen go.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

struct MenuLayout {
    MenuLayout(const Canvas& canvas, bool can_continue, bool has_players);

    Rect title;
    /// Who is playing.
    Rect player;
    Rect resume;
    Rect rule_sets;
    Rect computer;
    /// A row for the other ways to play.
    Rect ways;
    Rect icons;
    Rect board;
    Rect caption;
    Rect footer;
};

} // namespace ttt
