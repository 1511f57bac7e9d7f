// The files that are built into the program.
#pragma once

#include <string_view>

namespace ttt {

/// A file that was built into the executable, such as "sprites/x.svg" or "quad.vert". Empty for any
/// other name.
std::string_view asset(std::string_view name);

} // namespace ttt
