// The 3×3 rule sets: classic, misère and vanishing.
#pragma once

#include "rules/mark.hpp"
#include "rules/move.hpp"
#include "rules/rule_set.hpp"

#include <cstdint>
#include <optional>

namespace ttt {

/// One 3×3 board under the classic, misère or vanishing rules.
class SmallBoard {
public:
    /// Vanishing play can cycle, so it is drawn after this many moves.
    static constexpr int vanishing_move_limit = 60;

    SmallBoard(RuleSet rules, Mark first);

    RuleSet rules() const { return rules_; }
    Mark turn() const { return turn_; }
    CellSet cells_of(Mark mark) const { return cells_[mark]; }
    CellSet empty_cells() const { return all_cells - cells_[Mark::x] - cells_[Mark::o]; }
    CellSet legal_cells() const { return outcome() ? CellSet{} : empty_cells(); }
    std::optional<Outcome> outcome() const;

    /// The mark that this side's next move removes.
    std::optional<Cell> next_to_vanish(Mark mark) const;
    /// In vanishing, the oldest comes first.
    MoveList marks_of(Mark mark) const;
    std::optional<int> moves_until_limit() const;

    /// The empty cells where this side would make three in a row if it moved now.
    CellSet line_cells(Mark mark) const;

    SmallBoard after(Cell cell) const;
    /// The same marks with the other side to move: never legal, but it shows what is threatened.
    SmallBoard passed() const;

    /// Equal for boards that play alike from the mover's side, the move limit aside.
    std::uint32_t key() const;

    bool operator==(const SmallBoard&) const = default;

private:
    Per<Mark, CellSet> cells_;
    /// Vanishing only: the digits of a side's marks, four bits each, newest lowest.
    Per<Mark, std::uint16_t> order_;
    RuleSet rules_;
    Mark turn_;
    std::uint8_t moves_played_ = 0;
};

} // namespace ttt
