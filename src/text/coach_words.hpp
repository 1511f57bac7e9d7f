// What the coach says, in the window and the terminal.
#pragma once

#include "coach/review.hpp"
#include "text/phrase.hpp"

namespace ttt {

/// The digits that cells go by in a sentence: those on screen, which may be in a phone's order.
struct Keypad {
    bool phone_order = false;

    int digit(Cell cell) const { return (phone_order ? cell.flipped() : cell).digit(); }
    Cell cell(int digit) const {
        return phone_order ? Cell::from_digit(digit).flipped() : Cell::from_digit(digit);
    }
};

/// What the move does, with no subject: "makes two threats at once, at 2 and 5".
Phrase reason_text(const Position& position, const Advice& advice, Keypad keypad);
Phrase hint_text(const Position& position, const Advice& best, Keypad keypad);

/// "Wins in 2" or "62%"; with `brief`, short enough for a cell of Ultimate.
Phrase verdict_text(Verdict verdict, bool brief);
int percent_of(Verdict verdict);

/// `index` is a move of the game, or its length for the final position.
Phrase review_heading(const Review& review, std::size_t index);
Phrase review_comment(const Review& review, std::size_t index, Keypad keypad);
/// A word for the list of moves, or nothing.
Sentence review_tag(const Review& review, std::size_t index);

namespace words {
inline constexpr Sentence try_from_here = "Try again from here";
inline constexpr Sentence analysing = "Studying the moves: {done} of {total}…";
inline constexpr Sentence no_mistakes = "Nobody made a mistake in this game.";
inline constexpr Sentence no_clear_mistakes = "No clear mistake was found in this game.";
inline constexpr Sentence graph_legend = "Faint bars are guesses";
} // namespace words

} // namespace ttt
