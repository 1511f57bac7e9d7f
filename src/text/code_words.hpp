// What is said of a game code that is being opened.
#pragma once

#include "base/message.hpp"
#include "rules/game_code.hpp"

namespace ttt {

inline constexpr Sentence own_code_text =
    tr("You sent this game yourself, so it opens on your friend’s side.");

Passage code_fault_text(const CodeFault& fault);

} // namespace ttt
