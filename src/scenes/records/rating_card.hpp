// The Ultimate rating, its graph, and the rival who would be an even match.
#pragma once

#include "match/rating.hpp"
#include "view/widgets.hpp"

namespace ttt {

/// `play` starts a game against that rival. The rating must outlast the frame.
View rating_card(const Rating& rating, Act play);

} // namespace ttt
