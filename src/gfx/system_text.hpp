// Letters that no built-in font has, in the system's own. Each system has its own
// system_text_*.cpp.
#pragma once

#include "gfx/bitmap.hpp"

#include <string>

namespace ttt::system_text {

/// At size 1.
float width(const std::string& text);
TextLine render(const std::string& text, float pixels);

} // namespace ttt::system_text
