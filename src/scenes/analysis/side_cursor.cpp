// Decides whether an action is the board's, and which place it means.
#include "scenes/analysis/side_cursor.hpp"

#include "text/board_words.hpp"

namespace ttt {

SideCursor::Handled SideCursor::handle(const Action& action, const Position& position) {
    if (const auto* const pointer = action.as<Pointer>()) {
        // The mouse may have only drifted.
        if (pointer->is_press()) {
            cursor_.reset();
        }
        const std::optional<Move> under = place_under(focus_.hovered(), position, action.device);
        return {under.has_value(), pointer->is_press() ? under : std::nullopt};
    }
    if (action.is(Command::lessons)) {
        context_.play(Cue::menu);
        cursor_ = cursor_ ? std::nullopt : std::optional(BoardCursor(position));
        context_.announce(cursor_ ? place_in_words(position, cursor_->place(), context_.keypad())
                                  : tr("Buttons"));
        return {true};
    }
    // The numpad's digits are also arrows, so only the others lead to the board by themselves.
    if (action.as<Digit>() != nullptr && action.device == Device::keyboard && !cursor_) {
        cursor_.emplace(position);
    }
    return cursor_ ? handle_key(action, position) : Handled{};
}

SideCursor::Handled SideCursor::handle_key(const Action& action, const Position& position) {
    BoardCursor& cursor = cursor_.value();
    if (const auto* const digit = action.as<Digit>()) {
        return {true, digit->repeat ? std::nullopt
                                    : cursor.press(context_.keypad().cell(digit->value), position)};
    }
    if (const auto* const direction = action.as<Direction>()) {
        cursor.step(*direction, position);
        context_.announce(place_in_words(position, cursor.place(), context_.keypad()),
                          Announcement::Kind::focus);
        return {true};
    }
    if (action.is(Command::confirm)) {
        return {true, cursor.place()};
    }
    if (action.is(Command::back) && cursor.picked_board()) {
        cursor.cancel_pick();
        return {true};
    }
    if (action.is(Command::next_item) || action.is(Command::previous_item)) {
        cursor_.reset();
    }
    return {};
}

void SideCursor::follow(const Position& position) {
    if (cursor_) {
        cursor_->follow(position);
    }
}

std::optional<Move> SideCursor::place(const Position& position) const {
    return cursor_ ? cursor_->place() : place_under(focus_.hovered(), position, context_.device());
}

View SideCursor::beside(View control) const {
    control.node().takes_focus = !cursor_;
    return control;
}

Prompt SideCursor::prompt() const {
    return {Command::lessons, cursor_ ? tr("Buttons") : tr("Board"), Prompt::Use::informs};
}

} // namespace ttt
