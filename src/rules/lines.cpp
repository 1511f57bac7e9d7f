// The table of lines, worked out for every set of cells.
#include "rules/lines.hpp"

namespace ttt {

constexpr std::array<CellSet, CellSet::subsets> line_completions = [] {
    std::array<CellSet, CellSet::subsets> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
        for (const CellSet line : all_lines) {
            const CellSet missing = line - CellSet::from_bits(bits);
            if (!missing.several()) {
                table[bits] |= missing.empty() ? line : missing;
            }
        }
    }
    return table;
}();

} // namespace ttt
