// What the coach says, in the window and the terminal.
#pragma once

#include "base/message.hpp"
#include "coach/review.hpp"

namespace ttt {

/// The digits that cells go by in a sentence: those on screen, which may be in a phone's order.
struct Keypad {
    bool phone_order = false;

    int digit(Cell cell) const { return (phone_order ? cell.flipped() : cell).digit(); }
    Cell cell(int digit) const {
        return phone_order ? Cell::from_digit(digit).flipped() : Cell::from_digit(digit);
    }
};

/// "It makes two threats at once, at 2 and 5."
Message reason_text(const Position& position, const Advice& advice, Keypad keypad);
Passage hint_text(const Position& position, const Advice& best, Keypad keypad);

/// "Wins in 2" or "62%"; with `brief`, short enough for a cell of Ultimate.
Message verdict_text(Verdict verdict, bool brief);
int percent_of(Verdict verdict);

/// `index` counts the game's moves from zero.
Message review_heading(const Review& review, std::size_t index);
Passage review_comment(const Review& review, std::size_t index, Keypad keypad);
/// A word for the list of moves, or nothing.
Sentence review_tag(const Review& review, std::size_t index);

} // namespace ttt
