// File names that arrive as text.
#pragma once

#include <filesystem>
#include <string_view>

namespace ttt {

/// On Windows, a path made straight from a string takes each byte for a letter.
inline std::filesystem::path path_from_utf8(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

} // namespace ttt
