// Who leads between each two names.
#pragma once

#include "match/records.hpp"
#include "ui/canvas.hpp"

namespace ttt {

inline constexpr std::size_t rivalries_on_a_page = 4;

/// A row for each of one page's.
void draw_rivalries(Canvas& canvas, const Rect& area, std::span<const Rivalry> rivalries);

} // namespace ttt
