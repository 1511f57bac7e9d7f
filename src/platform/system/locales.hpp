// The languages that the user has told the system of. Each system has its own locales_*.cpp.
#pragma once

#include <string>
#include <vector>

namespace ttt {

/// The most wanted comes first.
std::vector<std::string> preferred_locales();

} // namespace ttt
