// The files in a browser. They are in memory, and the settings are also kept in localStorage.
#include "disk/local_storage_web.hpp"
#include "disk/system.hpp"

#include <fstream>
#include <tuple>

namespace ttt {
namespace {

namespace fs = std::filesystem;

const fs::path settings_file = "/settings.toml";

void write_in_memory(const fs::path& file, std::string_view contents) {
    std::ofstream(file, std::ios::binary) << contents;
}

void fetch_settings() try {
    write_in_memory(settings_file, local_storage::read(settings_file.filename()).value_or(""));
} catch (const std::system_error&) {
    // There are none to read, and the first save says why.
}

} // namespace

Paths user_paths() {
    fetch_settings();
    return {settings_file, "/localStorage"};
}

void create_private_folders(const fs::path& folder) {
    fs::create_directories(folder);
}

fs::path link_target(fs::path path) {
    return path;
}

void require_writable(const fs::path& /*file*/) {}

std::string contents_of(const fs::path& file) {
    std::string contents(static_cast<std::size_t>(fs::file_size(file)), '\0');
    std::ifstream(file, std::ios::binary).read(contents.data(), std::ssize(contents));
    return contents;
}

void replace_file(const fs::path& path, std::string_view contents) {
    if (path == settings_file) {
        local_storage::write_all({{settings_file.filename(), std::string(contents)}});
    }
    write_in_memory(path, contents);
}

/// No other tab shares this memory, but one may have changed the settings since they were read.
FolderLock::FolderLock(const fs::path& /*folder*/) : handle_(0) {
    fetch_settings();
}

FolderLock::~FolderLock() {
    std::ignore = handle_;
}

} // namespace ttt
