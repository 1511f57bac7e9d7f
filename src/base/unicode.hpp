// What takes Unicode's tables: utf8proc has them on a desktop, and a browser has its own. All text
// here is valid UTF-8.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

/// In Normal Form C, so that an accent is spelled one way.
std::string composed(std::string_view text);

/// For comparing: the same for two texts that differ only in case or in width.
std::string caseless(std::string_view text);

/// Letters as a reader counts them: one with its accents, or a whole emoji.
std::vector<std::string> letters_of(std::string_view text);

} // namespace ttt
