// The browser version, read into memory at the start. So no request ever leads to the disk.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace ttt::server {

class Site {
public:
    static constexpr std::uintmax_t largest = std::uintmax_t{64} << 20;

    struct File {
        std::string_view type;
        std::string bytes;
        /// Empty where that would be no smaller.
        std::string gzipped;
        std::string etag;
        /// It is in a folder that is named after its contents.
        bool never_changes;
    };

    Site() = default;
    /// Without links, hidden files, and kinds of file that the game has none of. Throws
    /// std::runtime_error.
    explicit Site(const std::filesystem::path& folder);

    /// By its path within the folder. Null if there is none.
    const File* find(std::string_view path) const;

private:
    std::map<std::string, File, std::less<>> files_;
};

} // namespace ttt::server
