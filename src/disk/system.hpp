// What the files need of the operating system beyond standard C++. Failures throw
// std::system_error.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ttt {

/// Where the files live. A path is empty when there is no home folder.
struct Paths {
    std::filesystem::path settings;
    std::filesystem::path games;
};

Paths user_paths();

/// Those that are missing are made for their owner alone.
void create_private_folders(const std::filesystem::path& folder);

/// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
std::filesystem::path link_target(std::filesystem::path path);

/// A missing file passes.
void require_writable(const std::filesystem::path& file);

std::string contents_of(const std::filesystem::path& file);

/// Afterwards the file is wholly old or wholly new, even if the power fails. A symbolic link is
/// followed, not replaced. Hold the folder's lock: there is one name for the draft, so that kills
/// cannot pile them up.
void replace_file(const std::filesystem::path& path, std::string_view contents);

/// Keeps other copies of the game out of a folder. It waits only a moment for them, and then
/// throws with `std::errc::device_or_resource_busy`.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int handle_;
};

} // namespace ttt
