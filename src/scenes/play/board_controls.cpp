// Turns pointers, digits and directions into the cursor's place and moves.
#include "scenes/play/board_controls.hpp"

#include "text/board_words.hpp"
#include "text/position_words.hpp"

namespace ttt {

bool BoardControls::handle(const Action& action, const Tree& tree) {
    if (action.as<Pointer>() == nullptr) {
        refusal_.reset();
    }
    const std::optional<Move> move = tree.obey(action) ? std::nullopt : move_meant_by(action, tree);
    if (!move) {
        return false;
    }
    const std::optional<Refusal> refusal = game_.play(*move, action.pad);
    refusal_ = refusal ? std::optional(refusal_text(*refusal, position())) : std::nullopt;
    context_.announce(refusal_.value_or(Message()));
    return !refusal;
}

std::optional<Move> BoardControls::move_meant_by(const Action& action, const Tree& tree) {
    if (const auto* digit = action.as<Digit>()) {
        return digit->repeat ? std::nullopt : press(*digit);
    }
    const auto* const pointer = action.as<Pointer>();
    if (const std::optional<Move> under = hovered(); under && pointer != nullptr) {
        cursor_.point_at(*under, position());
        // A double click is one move, not a move and a mistake.
        const bool is_echo = pointer->kind == Pointer::Kind::second_press &&
                             under == game_.referee().game().last_move();
        return pointer->is_press() && !is_echo ? under : std::nullopt;
    }
    if (const auto* direction = action.as<Direction>()) {
        const Move before = place();
        cursor_.step(*direction, position());
        if (place() == before) {
            focus_.scroll(*direction, tree);
        }
        context_.announce(place_in_words(position(), place(), context_.keypad()),
                          Announcement::Kind::focus);
    }
    return action.is(Command::confirm) ? std::optional(place()) : std::nullopt;
}

std::optional<Move> BoardControls::press(const Digit& digit) {
    const Cell key = context_.keypad().cell(digit.value);
    if (!game_.referee().awaits_person() && position().is_nested()) {
        return Move(position().forced_board().value_or(key), key);
    }
    const std::optional<Move> move = cursor_.press(key, position());
    if (!move) {
        context_.play(Cue::menu);
        context_.announce(guidance().value_or(Message()));
    }
    return move;
}

void BoardControls::follow() {
    refusal_.reset();
    cursor_.follow(position());
}

void BoardControls::point_at(Move place) {
    cursor_.cancel_pick();
    cursor_.point_at(place, position());
}

bool BoardControls::go_back() {
    context_.play(Cue::menu, step::back);
    const bool had_pick = has_pick();
    cursor_.cancel_pick();
    return had_pick;
}

void BoardControls::refuse(const Message& why) {
    refusal_ = why;
    context_.play(Cue::refused);
    context_.announce(why);
}

BoardView BoardControls::view() const {
    return {.position = position(),
            .motion = game_.motion(),
            .last_move = game_.referee().game().last_move(),
            .cursor = points(context_.device()) ? hovered() : place(),
            .can_move = game_.referee().awaits_person(),
            .picked_board = cursor_.picked_board(),
            .show_digits = has_digits(context_.device()),
            .keypad = context_.keypad()};
}

std::optional<Message> BoardControls::guidance() const {
    const Position& position = this->position();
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
