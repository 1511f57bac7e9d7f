// Moves the cursor, and turns digits into moves.
#include "board/board_cursor.hpp"

namespace ttt {
namespace {

Move nearest_playable(Move place, const Position& position) {
    const std::optional<Cell> board = position.forced_board();
    if (!board) {
        return place;
    }
    const int column = (place.board().column() - board->column()) * 3 + place.cell().column();
    const int row = (place.board().row() - board->row()) * 3 + place.cell().row();
    const bool is_beside = std::max(std::abs(column - 1), std::abs(row - 1)) <= 2;
    return is_beside ? Move(*board, Cell::at(std::clamp(column, 0, 2), std::clamp(row, 0, 2)))
                     : place;
}

} // namespace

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
    const auto towards = [direction](Direction way) { return direction == way ? 1 : 0; };
    const int across = towards(Direction::right) - towards(Direction::left);
    const int down = towards(Direction::down) - towards(Direction::up);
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

std::optional<Move> place_under(Id hovered, const Position& position, Device device) {
    const MoveList places = position.places();
    if (hovered.whole() != cell_id || hovered.index >= places.size()) {
        return std::nullopt;
    }
    const Move place = places[hovered.index];
    return device == Device::touch ? nearest_playable(place, position) : place;
}

} // namespace ttt
