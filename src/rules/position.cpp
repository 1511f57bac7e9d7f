// Passes each question on to the board of the rule set.
#include "rules/position.hpp"

namespace ttt {

Position::Position(RuleSet rules, Mark first)
    : board_(rules == RuleSet::ultimate ? Board(UltimateBoard(first))
                                        : Board(SmallBoard(rules, first))) {}

RuleSet Position::rules() const {
    return is_nested() ? RuleSet::ultimate : small().rules();
}

Mark Position::turn() const {
    return is_nested() ? ultimate().turn() : small().turn();
}

std::optional<Outcome> Position::outcome() const {
    return is_nested() ? ultimate().outcome() : small().outcome();
}

MoveList Position::legal_moves() const {
    if (is_nested()) {
        return ultimate().legal_moves();
    }
    MoveList moves;
    moves.append(small().legal_cells());
    return moves;
}

std::optional<Refusal> Position::refusal(Move move) const {
    if (move.is_nested() != is_nested()) {
        return Refusal::not_a_move;
    }
    if (outcome()) {
        return Refusal::game_over;
    }
    if (is_nested() && !playable_boards().contains(move.board())) {
        return board_outcome(move.board()) ? Refusal::board_closed : Refusal::wrong_board;
    }
    const CellSet empty =
        is_nested() ? ultimate().empty_cells(move.board()) : small().empty_cells();
    if (empty.contains(move.cell())) {
        return std::nullopt;
    }
    return next_to_vanish(turn()) == move ? Refusal::not_yet_vanished : Refusal::cell_taken;
}

void Position::play(Move move) {
    assert(!refusal(move));
    if (auto* nested = std::get_if<UltimateBoard>(&board_)) {
        nested->play(move);
    } else {
        board_ = small().after(move.cell());
    }
}

Position Position::after(Move move) const {
    Position next = *this;
    next.play(move);
    return next;
}

MoveList Position::places() const {
    return Position(rules(), Mark::x).legal_moves();
}

std::optional<Mark> Position::mark_at(Move place) const {
    for (const Mark mark : every<Mark>()) {
        const CellSet cells =
            is_nested() ? ultimate().cells_of(mark, place.board()) : small().cells_of(mark);
        if (cells.contains(place.cell())) {
            return mark;
        }
    }
    return std::nullopt;
}

CellSet Position::final_line() const {
    const Mark last = other(turn());
    return lined_up(is_nested() ? ultimate().boards_won(last) : small().cells_of(last));
}

std::optional<Move> Position::next_to_vanish(Mark mark) const {
    const std::optional<Cell> cell =
        is_nested() || outcome() ? std::nullopt : small().next_to_vanish(mark);
    return cell ? std::optional(Move(*cell)) : std::nullopt;
}

std::optional<int> Position::moves_until_limit() const {
    return is_nested() ? std::nullopt : small().moves_until_limit();
}

CellSet Position::playable_boards() const {
    return is_nested() ? ultimate().playable_boards() : CellSet{};
}

std::optional<Cell> Position::forced_board() const {
    const CellSet boards = playable_boards();
    return boards.size() == 1 ? std::optional(boards.lowest()) : std::nullopt;
}

std::optional<Outcome> Position::board_outcome(Cell board) const {
    if (!is_nested() || ultimate().open_boards().contains(board)) {
        return std::nullopt;
    }
    for (const Mark mark : every<Mark>()) {
        if (ultimate().boards_won(mark).contains(board)) {
            return win_for(mark);
        }
    }
    return Outcome::draw;
}

} // namespace ttt
