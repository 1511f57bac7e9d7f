// Keeps each side's marks in order, and makes a board of them.
#include "rules/sketch.hpp"

namespace ttt {

Sketch::Sketch(const Position& position)
    : rules_(position.rules()), turn_(position.turn()), board_(position.forced_board()) {
    for (const Mark mark : every<Mark>()) {
        std::ranges::copy_if(position.is_nested() ? position.places()
                                                  : position.small().marks_of(mark),
                             std::back_inserter(marks_[mark]),
                             [&](Move place) { return position.mark_at(place) == mark; });
    }
    turn_if_level_ = lead_of(turn_) < 0 ? other(turn_) : turn_;
}

std::optional<Mark> Sketch::mark_at(Move place) const {
    for (const Mark mark : every<Mark>()) {
        if (std::ranges::count(marks_[mark], place) > 0) {
            return mark;
        }
    }
    return std::nullopt;
}

void Sketch::change(Move place) {
    const auto has_room = [this](Mark mark) {
        return rules_ != RuleSet::vanishing || marks_[mark].size() < 3;
    };
    const std::optional<Mark> before = mark_at(place);
    if (before) {
        std::erase(marks_[*before], place);
    }
    if (!before && has_room(Mark::x)) {
        marks_[Mark::x].push_back(place);
    } else if (before != Mark::o && has_room(Mark::o)) {
        marks_[Mark::o].push_back(place);
    }
    turn_ = lead_of(turn_if_level_) > 0 ? other(turn_if_level_) : turn_if_level_;
}

Position Sketch::position() const {
    if (rules_ == RuleSet::ultimate) {
        UltimateBoard::Marks cells;
        for (const Mark mark : every<Mark>()) {
            for (const Move place : marks_[mark]) {
                cells[mark][place.board()] |= place.cell();
            }
        }
        return Position(UltimateBoard(cells, turn_, board_));
    }
    SmallBoard board(rules_, Mark::x);
    const auto for_side = [&board](Mark mark) {
        return board.turn() == mark ? board : board.passed();
    };
    for (const Mark mark : every<Mark>()) {
        for (const Move place : marks_[mark]) {
            board = for_side(mark).after(place.cell());
        }
    }
    return Position(for_side(turn_));
}

std::ptrdiff_t Sketch::lead_of(Mark mark) const {
    std::ptrdiff_t hidden = 0;
    if (const Position whole = position(); whole.is_nested()) {
        for (const Cell board : all_cells - whole.ultimate().open_boards()) {
            hidden += whole.ultimate().empty_cells(board).size();
        }
    }
    const std::ptrdiff_t shown = std::ssize(marks_[mark]) - std::ssize(marks_[other(mark)]);
    return shown - std::clamp(shown, -hidden, hidden);
}

std::optional<PositionFault> Sketch::fault() const {
    const std::ptrdiff_t lead = lead_of(turn_);
    if (std::abs(lead) > 1) {
        return PositionFault::mark_count;
    }
    return lead > 0 ? PositionFault::wrong_turn : impossible_win(position());
}

} // namespace ttt
