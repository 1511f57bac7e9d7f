// How a person plays on the board, with any device.
#pragma once

#include "board/board_cursor.hpp"
#include "board/board_view.hpp"
#include "shell/context.hpp"
#include "view/ui.hpp"

namespace ttt {

class BoardControls {
public:
    /// It watches all three.
    BoardControls(Context& context, Focus& focus, const Referee& referee)
        : context_(context), focus_(focus), referee_(referee), cursor_(referee.position()) {}

    /// Moves the cursor, or returns the move that the action asks for, legal or not.
    /// At the board's top or bottom edge, a direction scrolls the words beside it.
    std::optional<Move> handle(const Action& action, const Tree& tree);
    /// Call when the position changes.
    void follow() { cursor_.follow(referee_.position()); }
    void point_at(Move place);
    Move place() const { return cursor_.place(); }

    /// Ultimate: whether a first digit has picked a board.
    bool has_pick() const { return cursor_.picked_board().has_value(); }
    void cancel_pick() { cursor_.cancel_pick(); }

    /// The game's board, with the cursor and the digits.
    BoardView view(const BoardMotion& motion) const;
    /// The board as a node, drawn by `paint`.
    View grid(Ui& ui, Painter paint) const;
    /// Where the next mark may go, or what it will remove; nothing if that needs no saying.
    std::optional<Message> guidance() const;

private:
    std::optional<Move> hovered() const;
    std::optional<Move> point(const Pointer& pointer);
    std::optional<Move> press(const Digit& digit);

    Context& context_;
    Focus& focus_;
    const Referee& referee_;
    BoardCursor cursor_;
};

} // namespace ttt
