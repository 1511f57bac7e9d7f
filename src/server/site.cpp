// Reads and compresses each file once.
#include "server/site.hpp"

#include "disk/system.hpp"
#include "server/hashes.hpp"

#define ZLIB_CONST
#include <zlib.h>

namespace ttt::server {
namespace {

namespace fs = std::filesystem;

std::string_view type_of(const fs::path& file) {
    static const std::map<fs::path, std::string_view> types{
        {".css", "text/css; charset=utf-8"},
        {".html", "text/html; charset=utf-8"},
        {".ico", "image/x-icon"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".mo", "application/octet-stream"},
        {".png", "image/png"},
        {".svg", "image/svg+xml"},
        {".ttf", "font/ttf"},
        {".txt", "text/plain; charset=utf-8"},
        {".wasm", "application/wasm"}};
    const auto found = types.find(file.extension());
    return found == types.end() ? "" : found->second;
}

std::string gzipped(std::string_view bytes) {
    constexpr int with_gzip_header = 16;
    constexpr int memory_level = 8;
    std::string packed(bytes.size(), '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = stream.avail_out = static_cast<uInt>(bytes.size());
    const bool fits =
        deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + with_gzip_header,
                     memory_level, Z_DEFAULT_STRATEGY) == Z_OK &&
        deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    return fits ? packed.substr(0, stream.total_out) : "";
}

/// web/site.cmake names it.
bool is_in_release_folder(std::string_view path) {
    constexpr std::size_t digits = 12;
    return path.find_first_not_of("0123456789abcdef") == digits && path[digits] == '/';
}

} // namespace

Site::Site(const fs::path& folder) {
    if (!fs::is_regular_file(folder / "index.html")) {
        throw std::runtime_error("it has no index.html");
    }
    std::uintmax_t size = 0;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        const fs::path& file = entry->path();
        if (entry->is_symlink() || file.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file() && !type_of(file).empty()) {
            size += entry->file_size();
            if (size > largest) {
                throw std::runtime_error("it is over 64 MiB, so it is not the game's page");
            }
            const std::string path = file.lexically_relative(folder).generic_string();
            const std::string bytes = contents_of(file);
            // A weak tag, since the compressed file has the same one.
            files_[path] = {type_of(file), bytes, gzipped(bytes),
                            "W/\"" + hash_of(bytes).substr(0, 16) + '"',
                            is_in_release_folder(path)};
        }
    }
}

const Site::File* Site::find(std::string_view path) const {
    const auto found = files_.find(path.empty() ? "index.html" : path);
    return found == files_.end() ? nullptr : &found->second;
}

} // namespace ttt::server
