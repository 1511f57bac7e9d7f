// Turns messages into the letters of the current language. For the main thread only.
#pragma once

#include "base/message.hpp"

#include <string>
#include <string_view>

namespace ttt {

/// Takes the bytes of a gettext .mo file in UTF-8; with none, the language is English again. What
/// it does not translate stays English. Throws std::runtime_error if it is no such file.
void use_catalogue(std::string_view mo_file);

/// Needs no heap if `text` has room.
void append_text(std::string& text, const Message& message);
void append_text(std::string& text, const Passage& passage);
std::string to_text(const Passage& passage);

} // namespace ttt
