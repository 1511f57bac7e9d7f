#pragma once

#include <filesystem>
#include <string>

namespace ttt {

/// "games.db.damaged-1", or the first number after it that overwrites nothing.
inline std::filesystem::path name_for_damaged(const std::filesystem::path& file) {
    for (int number = 1;; ++number) {
        std::filesystem::path name = file;
        name += ".damaged-" + std::to_string(number);
        if (!std::filesystem::exists(std::filesystem::symlink_status(name))) {
            return name;
        }
    }
}

} // namespace ttt
