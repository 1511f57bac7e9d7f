// What is wrong with a game code.
#pragma once

#include "base/message.hpp"
#include "rules/game_code.hpp"

namespace ttt {

Passage code_fault_text(const CodeFault& fault);

} // namespace ttt
