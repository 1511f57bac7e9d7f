// What the coach says of a reviewed game. `index` counts its moves from zero.
#pragma once

#include "coach/review.hpp"
#include "referee/game_record.hpp"
#include "text/coach/coach_words.hpp"

namespace ttt {

/// One sentence about a whole game, and the move that it speaks of.
struct Summary {
    Message sentence;
    std::optional<std::size_t> index;
};

/// The learner's turning point, or else the other side's. The review must be complete.
Summary summary_of(const Review& review, Mark learner, const Voice& voice);

Message review_heading(const Review& review, std::size_t index, const Voice& voice);
/// For the board after the last move.
Message ending_heading(const GameRecord& record, const Voice& voice);
/// "You played 5."
Message played_text(const Position& position, Move move, const Voice& voice);
/// The reason for that move or, for a mistake, its fault and what that means for the big board.
void add_comment(Passage& text, const Review& review, std::size_t index, const Voice& voice);
void add_plan(Passage& text, const Plan& plan, const Voice& voice);
/// "Better was 5.", and why.
Passage better_text(const Review& review, std::size_t index, const Voice& voice);
/// Why the game was lost, in one sentence that names no cell. A line must have ended it.
Message loss_text(const Review& review, const Voice& voice);
Message accuracy_text(const Review& review, const Voice& voice);
/// A word for the list of moves, or nothing.
Sentence review_tag(const Review& review, std::size_t index, const Voice& voice);

/// A mistake of the opponent's is a chance for the reader.
inline bool is_opponents(const Review& review, std::size_t index, const Voice& voice) {
    return voice.you && review.game().mover_of(index) != voice.you;
}

} // namespace ttt
