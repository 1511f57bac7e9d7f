// The moves beside the analysis board. Pressing one goes to it.
#pragma once

#include "scenes/analysis/review_view.hpp"
#include "scenes/analysis/variation.hpp"
#include "view/widgets.hpp"

namespace ttt {

/// Each has the index of its move.
inline constexpr Id move_id = "move";

using GoToMove = std::function<void(std::size_t)>;

/// A list or, in Ultimate, a graph; and the two sides' accuracy. Both must outlast the frame.
View history_of(const ReviewView& review, const GoToMove& go_to);
/// The moves that were tried, and the best line from the one on the board.
View history_of(Variation& variation);

} // namespace ttt
