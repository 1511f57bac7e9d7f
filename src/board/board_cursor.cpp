#include "board/board_cursor.hpp"

namespace ttt {

BoardCursor::BoardCursor(const Position& position)
    : place_(position.is_nested() ? Move(centre, centre) : Move(centre)) {
    follow(position);
}

std::optional<Cell> BoardCursor::only_board(const Position& position) const {
    return picked_ ? picked_ : position.forced_board();
}

void BoardCursor::follow(const Position& position) {
    picked_.reset();
    if (const std::optional<Cell> board = position.forced_board()) {
        place_ = Move(*board, place_.cell());
    } else if (const CellSet open = position.playable_boards();
               !open.empty() && !open.contains(place_.board())) {
        place_ = Move(open.contains(centre) ? centre : open.lowest(), place_.cell());
    }
}

void BoardCursor::step(Direction direction, const Position& position) {
    const int across = direction == Direction::right ? 1 : direction == Direction::left ? -1 : 0;
    const int down = direction == Direction::down ? 1 : direction == Direction::up ? -1 : 0;
    const Cell cell = place_.cell();
    if (!place_.is_nested() || only_board(position)) {
        const Cell next =
            Cell::at(std::clamp(cell.column() + across, 0, 2), std::clamp(cell.row() + down, 0, 2));
        place_ = place_.is_nested() ? Move(place_.board(), next) : Move(next);
        return;
    }
    const int column = std::clamp(place_.board().column() * 3 + cell.column() + across, 0, 8);
    const int row = std::clamp(place_.board().row() * 3 + cell.row() + down, 0, 8);
    place_ = Move(Cell::at(column / 3, row / 3), Cell::at(column % 3, row % 3));
}

void BoardCursor::point_at(Move place, const Position& position) {
    if (!place.is_nested() || only_board(position).value_or(place.board()) == place.board()) {
        place_ = place;
    }
}

std::optional<Move> BoardCursor::press(Cell key, const Position& position) {
    if (!position.is_nested()) {
        return place_ = Move(key);
    }
    if (const std::optional<Cell> board = only_board(position)) {
        return place_ = Move(*board, key);
    }
    if (!position.playable_boards().contains(key)) {
        // A move there, to be refused with the reason.
        return Move(key, centre);
    }
    picked_ = key;
    place_ = Move(key, centre);
    return std::nullopt;
}

} // namespace ttt
