// A position for someone who cannot see it.
#pragma once

#include "rules/position.hpp"
#include "text/voice.hpp"

#include <vector>

namespace ttt {

/// Whose turn it is, every mark, and where the next may go.
std::vector<Message> board_in_words(const Position& position, Keypad keypad);

/// "Cell 5, empty", and in Ultimate its board too.
Message cell_in_words(const Position& position, Move place, Keypad keypad);
/// The same for the cursor, without the board if there is only one to play in.
Message place_in_words(const Position& position, Move place, Keypad keypad);

/// What a picture shows and a board's letters do not: closed boards, marks about to vanish and a
/// near move limit.
std::vector<Message> board_remarks(const Position& position, Keypad keypad);

Message closed_board_text(Outcome outcome, int digit);

} // namespace ttt
