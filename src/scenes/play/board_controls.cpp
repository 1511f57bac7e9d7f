// Turns pointers, digits and directions into the cursor's place and moves.
#include "scenes/play/board_controls.hpp"

#include "shell/page.hpp"
#include "text/board_words.hpp"

namespace ttt {

std::optional<Move> BoardControls::handle(const Action& action, const Tree& tree) {
    if (const auto* pointer = action.as<Pointer>()) {
        return point(*pointer);
    }
    if (const auto* digit = action.as<Digit>()) {
        return digit->repeat ? std::nullopt : press(*digit);
    }
    if (const auto* direction = action.as<Direction>()) {
        const Move before = cursor_.place();
        cursor_.step(*direction, referee_.position());
        if (cursor_.place() == before) {
            focus_.scroll(*direction, tree);
        }
        context_.announce(place_in_words(referee_.position(), cursor_.place(), context_.keypad()),
                          true);
    }
    return action.is(Command::confirm) ? std::optional(cursor_.place()) : std::nullopt;
}

void BoardControls::point_at(Move place) {
    cursor_.cancel_pick();
    cursor_.point_at(place, referee_.position());
}

std::optional<Move> BoardControls::hovered() const {
    return place_under(focus_.hovered(), referee_.position(), context_.device());
}

std::optional<Move> BoardControls::point(const Pointer& pointer) {
    const std::optional<Move> place = hovered();
    if (!place) {
        return std::nullopt;
    }
    cursor_.point_at(*place, referee_.position());
    // A double click is one move, not a move and a mistake.
    const bool is_echo =
        pointer.kind == Pointer::Kind::second_press && place == referee_.game().last_move();
    return pointer.is_press() && !is_echo ? place : std::nullopt;
}

std::optional<Move> BoardControls::press(const Digit& digit) {
    const Position& position = referee_.position();
    const Cell key = context_.keypad().cell(digit.value);
    if (!referee_.awaits_person() && position.is_nested()) {
        return Move(position.forced_board().value_or(key), key);
    }
    const std::optional<Move> move = cursor_.press(key, position);
    if (!move) {
        context_.play(Cue::menu);
        context_.announce(guidance().value_or(Message()));
    }
    return move;
}

BoardView BoardControls::view(const BoardMotion& motion) const {
    BoardView view{referee_.position(), motion, referee_.game().last_move()};
    view.cursor = points(context_.device()) ? hovered() : cursor_.place();
    view.can_move = referee_.awaits_person();
    view.picked_board = cursor_.picked_board();
    view.show_digits = has_digits(context_.device());
    view.keypad = context_.keypad();
    return view;
}

View BoardControls::grid(Ui& ui, Painter paint) const {
    return board_grid(ui, referee_.position(), context_.keypad(), cursor_.place(),
                      std::move(paint));
}

std::optional<Message> BoardControls::guidance() const {
    const Position& position = referee_.position();
    if (const std::optional<Cell> board = cursor_.picked_board()) {
        return tr("Now pick a cell in the {board}.").with("board", names::boards[*board]);
    }
    if (const std::optional<Cell> board = position.forced_board()) {
        return tr("Play in the {board}.").with("board", names::boards[*board]);
    }
    if (position.is_nested()) {
        return tr("Play in any open board.");
    }
    if (position.next_to_vanish(position.turn())) {
        return tr("The dotted {mark} vanishes with this move.")
            .with("mark", letter_of(position.turn()));
    }
    return std::nullopt;
}

} // namespace ttt
