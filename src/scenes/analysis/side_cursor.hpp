// For a screen with a board and buttons: a cursor that keys and pads take to the board and back.
#pragma once

#include "board/board_cursor.hpp"
#include "board/board_view.hpp"
#include "shell/prompts.hpp"

namespace ttt {

class SideCursor {
public:
    SideCursor(Context& context, Focus& focus) : context_(context), focus_(focus) {}

    struct Handled {
        /// Whether the action was the board's.
        bool is_taken = false;
        std::optional<Move> pressed{};
    };
    Handled handle(const Action& action, const Position& position);

    bool is_on_board() const { return cursor_.has_value(); }
    void go_to_board(const Position& position) { cursor_.emplace(position); }
    void go_to_buttons() { cursor_.reset(); }
    /// Call when the position changes.
    void follow(const Position& position);

    /// Where the keys or the pointer are.
    std::optional<Move> place(const Position& position) const;
    std::optional<Cell> picked_board() const {
        return cursor_ ? cursor_->picked_board() : std::nullopt;
    }
    /// No button is lit while Enter would play on the board.
    View beside(View control) const;
    Prompt prompt() const;

private:
    Handled handle_key(const Action& action, const Position& position);

    Context& context_;
    Focus& focus_;
    std::optional<BoardCursor> cursor_;
};

} // namespace ttt
