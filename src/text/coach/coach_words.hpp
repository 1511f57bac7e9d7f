// What the coach says of one move, in the window and the terminal.
#pragma once

#include "coach/hint.hpp"
#include "text/voice.hpp"

namespace ttt {

/// "It makes two threats at once, at 2 and 5." The cells are named as by `Callouts` of the move and
/// the reason's spots.
Message reason_text(const Position& position, Move move, const Reason& reason, const Voice& voice);
/// It is said to whoever is to move.
Passage hint_text(const Position& position, const Hint& hint, Voice voice);

/// "Wins in 2" or "62%"; with `brief`, short enough for a cell of Ultimate.
Message verdict_text(Verdict verdict, bool brief);
/// "X wins in 2", of a position in which that side is to move.
Message verdict_heading(Verdict verdict, Mark mover);
int percent_of(Verdict verdict);

} // namespace ttt
