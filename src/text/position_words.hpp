// What the window and the terminal both say about a position.
#pragma once

#include "base/message.hpp"
#include "referee/referee.hpp"
#include "rules/fen.hpp"
#include "rules/notation.hpp"
#include "text/voice.hpp"

#include <string>

namespace ttt {

Message refusal_text(Refusal refusal, const Position& position);
Sentence position_fault_text(PositionFault fault);

/// `game` is as `play_moves` left it.
Passage illegal_move_text(const IllegalMove& illegal, const Game& game);

/// "X plays 5."
Message move_text(Mark mover, Move move, Keypad keypad);
/// Headlines for a game that is on, and for one that is over.
Message turn_text(const Referee& referee);
Message result_text(const Referee& referee);

Message lessons_offer_text(RuleSet rules);

/// Once the move limit is near.
std::optional<Message> limit_warning(const Position& position);

/// Why the game ended as it did, where the board alone might mislead.
std::optional<Message> ending_text(const Position& position);

/// Outside text cut to a length, and with no control codes, that is safe to show in a message.
std::string excerpt(std::string_view text);

} // namespace ttt
