// The place on the board that keys and pads act on.
#pragma once

#include "rules/position.hpp"
#include "ui/action.hpp"

#include <optional>

namespace ttt {

/// Turns arrows and digits into places on the board.
class BoardCursor {
public:
    explicit BoardCursor(const Position& position);

    Move place() const { return place_; }
    /// Ultimate: the board chosen by the first of two digits.
    std::optional<Cell> picked_board() const { return picked_; }

    /// Call when the position changes, to stay within a forced board.
    void follow(const Position& position);
    void step(Direction direction, const Position& position);
    void point_at(Move place, const Position& position);

    /// The move that this key completes, or nothing if it only picks a board.
    std::optional<Move> press(Cell key, const Position& position);
    void cancel_pick() { picked_.reset(); }

private:
    std::optional<Cell> only_board(const Position& position) const;

    Move place_;
    std::optional<Cell> picked_;
};

/// Each has the index of its `Move`.
inline constexpr Id cell_id = "cell";

/// The place under the pointer. In Ultimate a finger is wider than a cell, so one that lands just
/// outside the only board to play in means the cell beside it.
std::optional<Move> place_under(Id hovered, const Position& position, Device device);

} // namespace ttt
