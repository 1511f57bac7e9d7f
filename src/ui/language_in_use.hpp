// The language that is being shown. For the main thread only.
#pragma once

#include "ui/language_files.hpp"

namespace ttt {

/// Changes to it if its files are there. It is not `Language::automatic`.
Fetch use_language(Language language);

Language language_in_use();

} // namespace ttt
