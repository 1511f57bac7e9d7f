// Each language's catalogue and font. A browser fetches them only when they are wanted, so each
// system has its own language_files_*.cpp.
#pragma once

#include "base/fetch.hpp"
#include "settings/language.hpp"

namespace ttt {

/// Sends for them, the first time.
Fetch fetch_language(Language language);

/// Such as "ja.mo" or "ja.ttf". Empty for one that there is not, or not yet.
std::string_view language_file(const std::string& name);

} // namespace ttt
