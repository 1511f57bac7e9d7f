// How the terminal ends a game, wherever that was played.
#pragma once

#include "console/dialogue.hpp"

namespace ttt {

// TRANSLATORS: "review" is typed in English.
inline constexpr Sentence review_offer_text = tr("Type review to see where the game turned.");

/// With the last position and the score.
void tell_result(Dialogue& dialogue, const Referee& referee);
Sentence question_after(const Referee& referee);
void tell_review_of(Dialogue& dialogue, const GameRecord& record, Thinker& thinker);

} // namespace ttt
