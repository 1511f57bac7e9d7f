// The seven rivals side by side, each a step above the last.
#pragma once

#include "match/records.hpp"
#include "ui/canvas.hpp"

namespace ttt {

/// One row of choices, in two lines where the window is upright. Pressing one gives
/// `row.at(index)`.
void draw_rival_cards(Canvas& canvas, const Rect& area, Control row, Level chosen,
                      const RuleSetRecords& records);

} // namespace ttt
