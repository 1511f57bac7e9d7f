// What the window and the terminal both say about a position.
#pragma once

#include "rules/notation.hpp"
#include "text/phrase.hpp"

#include <string>

namespace ttt {

Phrase refusal_text(Refusal refusal, const Position& position);

/// `game` is as `play_moves` left it.
std::string illegal_move_text(const IllegalMove& illegal, const Game& game);

/// `player` is the one person's letter, or nothing when there are two.
Phrase toss_text(Mark first, std::optional<Mark> player);

/// Once the move limit is near.
std::optional<Phrase> limit_warning(const Position& position);

/// Why the game ended as it did, where the board alone might mislead.
std::optional<Phrase> ending_text(const Position& position);

/// Outside text cut to a length, and with no control codes, that is safe to show in a message.
std::string excerpt(std::string_view text);

} // namespace ttt
