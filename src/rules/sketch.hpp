// A position that is being set up by hand, and so may be impossible for now.
#pragma once

#include "rules/fen.hpp"

#include <vector>

namespace ttt {

class Sketch {
public:
    explicit Sketch(const Position& position);

    RuleSet rules() const { return rules_; }
    Mark turn() const { return turn_; }
    /// Ultimate: where the next move must go. Nothing for a free choice.
    std::optional<Cell> board() const { return board_; }
    std::optional<Mark> mark_at(Move place) const;

    /// From empty to X, to O, and to empty again. In vanishing it passes over a side that has three
    /// marks, and the mark that is set last is the newest. The side with fewer marks gets the turn.
    void change(Move place);
    void set_turn(Mark mark) { turn_ = turn_if_level_ = mark; }
    void set_board(std::optional<Cell> board) { board_ = board; }

    /// To play on only if it has no fault.
    Position position() const;
    std::optional<PositionFault> fault() const;

    bool operator==(const Sketch&) const = default;

private:
    /// How many more marks that side is sure to have. A picture of a game hides a won board's
    /// marks, so each of its cells that is left empty may hold one of either side's.
    std::ptrdiff_t lead_of(Mark mark) const;

    RuleSet rules_;
    Mark turn_;
    Mark turn_if_level_ = turn_;
    std::optional<Cell> board_;
    Per<Mark, std::vector<Move>> marks_;
};

} // namespace ttt
