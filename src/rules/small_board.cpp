// How a move changes a 3×3 board, and when its game is over.
#include "rules/small_board.hpp"

#include "rules/lines.hpp"

namespace ttt {
namespace {

constexpr unsigned digit_bits = 4;
constexpr unsigned marks_kept = 3;
constexpr unsigned order_bits = digit_bits * marks_kept;

} // namespace

SmallBoard::SmallBoard(RuleSet rules, Mark first) : rules_(rules), turn_(first) {
    assert(rules != RuleSet::ultimate);
}

std::optional<Outcome> SmallBoard::outcome() const {
    const Mark last = other(turn_);
    if (has_line(cells_[last])) {
        return win_for(rules_ == RuleSet::misere ? turn_ : last);
    }
    if (empty_cells().empty() || moves_until_limit() == 0) {
        return Outcome::draw;
    }
    return std::nullopt;
}

std::optional<Cell> SmallBoard::next_to_vanish(Mark mark) const {
    const int oldest = order_[mark] >> (order_bits - digit_bits);
    return oldest == 0 ? std::nullopt : std::optional(Cell::from_digit(oldest));
}

MoveList SmallBoard::marks_of(Mark mark) const {
    MoveList marks;
    marks.append(rules_ == RuleSet::vanishing ? CellSet{} : cells_[mark]);
    for (unsigned age = marks_kept; age-- > 0;) {
        if (const int digit = (order_[mark] >> (age * digit_bits)) % (1 << digit_bits); digit > 0) {
            marks.push_back(Move(Cell::from_digit(digit)));
        }
    }
    return marks;
}

std::optional<int> SmallBoard::moves_until_limit() const {
    if (rules_ != RuleSet::vanishing) {
        return std::nullopt;
    }
    return vanishing_move_limit - moves_played_;
}

CellSet SmallBoard::line_cells(Mark mark) const {
    const std::optional<Cell> leaving = next_to_vanish(mark);
    return completing(leaving ? cells_[mark] - *leaving : cells_[mark]) & empty_cells();
}

SmallBoard SmallBoard::after(Cell cell) const {
    assert(empty_cells().contains(cell));
    SmallBoard next = passed();
    ++next.moves_played_;
    next.cells_[turn_] |= cell;
    if (const std::optional<Cell> leaving = next_to_vanish(turn_)) {
        next.cells_[turn_] = next.cells_[turn_] - *leaving;
    }
    if (rules_ == RuleSet::vanishing) {
        const int order = order_[turn_] << digit_bits | cell.digit();
        next.order_[turn_] = static_cast<std::uint16_t>(order % (1 << order_bits));
    }
    return next;
}

SmallBoard SmallBoard::passed() const {
    SmallBoard next = *this;
    next.turn_ = other(turn_);
    return next;
}

std::uint32_t SmallBoard::key() const {
    const auto side = [this](Mark mark) -> std::uint32_t {
        return rules_ == RuleSet::vanishing ? order_[mark] : cells_[mark].bits();
    };
    return side(turn_) << order_bits | side(other(turn_));
}

} // namespace ttt
