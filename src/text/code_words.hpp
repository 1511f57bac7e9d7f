// What is said of a game code that is being opened.
#pragma once

#include "base/message.hpp"
#include "referee/link.hpp"

namespace ttt {

inline constexpr Sentence gone_further_text =
    tr("This game has moved on. Here it is as it stands.");

/// Empty where the board says it all.
Sentence arrival_text(Arrival::Kind kind);

Passage code_fault_text(const CodeFault& fault);

} // namespace ttt
