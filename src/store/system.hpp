// All that the game needs of the operating system beyond standard C++ and SDL. posix.cpp
// implements it; a port would add its own.
#pragma once

#include <filesystem>
#include <string_view>

namespace ttt {

/// Where the files live. A path is empty when there is no home folder.
struct Paths {
    std::filesystem::path settings;
    std::filesystem::path games;
};

Paths user_paths();

/// Afterwards the file is wholly old or wholly new, even if the power fails. A symbolic link is
/// followed, not replaced. Throws std::system_error.
void replace_file(const std::filesystem::path& path, std::string_view contents);

/// Makes a write beyond the file size limit fail like any other, instead of ending the process.
void survive_file_limits();

} // namespace ttt
