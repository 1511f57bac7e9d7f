// What each key or button is for.
#pragma once

#include "base/message.hpp"
#include "settings/bindings.hpp"

namespace ttt {

Message meaning_text(const Meaning& meaning);

/// What is printed on a key that goes by its place. Null for an American keyboard.
using NameOfKey = std::string (*)(Key);
Message chord_text(Chord chord, NameOfKey name_of_key);

enum class PadFamily : std::uint8_t { xbox, playstation, nintendo };
Message pad_button_text(PadButton button, PadFamily family);

} // namespace ttt
