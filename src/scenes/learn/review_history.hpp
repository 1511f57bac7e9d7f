// The two ways to show a whole reviewed game. Pressing a move goes to it.
#pragma once

#include "scenes/learn/review_view.hpp"
#include "view/widgets.hpp"

namespace ttt {

/// Each has the index of its move.
inline constexpr Id move_id = "move";

/// Two moves to a row.
View move_list(ReviewView& review);
/// A bar for the expected score after each move: up for X and down for O.
View score_graph(ReviewView& review);

} // namespace ttt
