// Three in a row.
#pragma once

#include "rules/cell.hpp"

#include <array>

namespace ttt {

inline constexpr std::array all_lines{
    CellSet::of({1, 2, 3}), CellSet::of({4, 5, 6}), CellSet::of({7, 8, 9}), CellSet::of({1, 4, 7}),
    CellSet::of({2, 5, 8}), CellSet::of({3, 6, 9}), CellSet::of({1, 5, 9}), CellSet::of({3, 5, 7})};

/// For each set of cells, every cell whose two partners in some line are in that set. The Ultimate
/// search asks millions of times a second, hence a table.
extern const std::array<CellSet, CellSet::subsets> line_completions;

/// The cells, taken or not, that make a line together with two of `cells`.
inline CellSet completing(CellSet cells) {
    return line_completions[cells.bits()];
}

/// Those of `cells` that lie in a whole line.
inline CellSet lined_up(CellSet cells) {
    return completing(cells) & cells;
}

inline bool has_line(CellSet cells) {
    return !lined_up(cells).empty();
}

} // namespace ttt
