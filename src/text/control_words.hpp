// What each key or button is for.
#pragma once

#include "base/message.hpp"
#include "settings/bindings.hpp"

namespace ttt {

Message meaning_text(const Meaning& meaning);

} // namespace ttt
