// How a person plays on the board, with any device.
#pragma once

#include "board/board_cursor.hpp"
#include "scenes/play/game_view.hpp"
#include "shell/pictures.hpp"

namespace ttt {

class BoardControls {
public:
    BoardControls(Context& context, Focus& focus, GameView& game)
        : context_(context), focus_(focus), game_(game), cursor_(position()) {}

    /// Presses a prompt, moves the cursor, or plays a move. Returns whether a move was made.
    /// At the board's top or bottom edge, a direction scrolls the words beside it.
    bool handle(const Action& action, const Tree& tree);
    /// Call when the position changes.
    void follow();
    void point_at(Move place);
    Move place() const { return cursor_.place(); }
    /// Ultimate: whether a first digit has picked a board.
    bool has_pick() const { return cursor_.picked_board().has_value(); }
    /// Takes back such a pick. Returns false if there was none.
    bool go_back();

    /// Why the last action was refused, until the next.
    const std::optional<Message>& refusal() const { return refusal_; }
    void refuse(const Message& why);
    /// Where the next mark may go, or what it will remove; nothing if that needs no saying.
    std::optional<Message> guidance() const;
    /// The game's board, with the cursor and the digits.
    BoardView view() const;
    /// The board as a node, drawn by `paint`.
    View grid(Painter paint, const std::optional<Annotation>& lettering = {}) const {
        return board_grid(position(), context_.keypad(), place(), std::move(paint), lettering);
    }

private:
    const Position& position() const { return game_.referee().position(); }
    std::optional<Move> hovered() const {
        return place_under(focus_.hovered(), position(), context_.device());
    }
    std::optional<Move> move_meant_by(const Action& action, const Tree& tree);
    std::optional<Move> press(const Digit& digit);

    Context& context_;
    Focus& focus_;
    GameView& game_;
    BoardCursor cursor_;
    std::optional<Message> refusal_;
};

} // namespace ttt
