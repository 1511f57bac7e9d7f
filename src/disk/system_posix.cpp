// The files on Linux and its kin.
#include "disk/system.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ttt {
namespace {

namespace fs = std::filesystem;

fs::path absolute_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && fs::path(value).is_absolute() ? value : fs::path();
}

fs::path xdg_file(const char* variable, const fs::path& under_home, const fs::path& name) {
    fs::path base = absolute_variable(variable);
    if (const fs::path home = absolute_variable("HOME"); base.empty() && !home.empty()) {
        base = home / under_home;
    }
    return base.empty() ? base : base / "tictactoe" / name;
}

void check(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open_file(const fs::path& file, const char* mode) {
    File opened(std::fopen(file.c_str(), mode), std::fclose);
    check(opened != nullptr);
    return opened;
}

} // namespace

Paths user_paths() {
    return {xdg_file("XDG_CONFIG_HOME", ".config", "settings.toml"),
            xdg_file("XDG_DATA_HOME", ".local/share", "games.db")};
}

void create_private_folders(const fs::path& folder) {
    if (!fs::exists(folder)) {
        create_private_folders(folder.parent_path());
        check(::mkdir(folder.c_str(), S_IRWXU) == 0 || errno == EEXIST);
    }
}

fs::path link_target(fs::path path) {
    constexpr int most_links = 40;
    for (int links = 0; fs::is_symlink(path); ++links) {
        errno = ELOOP;
        check(links < most_links);
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

void require_writable(const fs::path& file) {
    check(::access(file.c_str(), W_OK) == 0 || errno == ENOENT);
}

std::string contents_of(const fs::path& file) {
    const File source = open_file(file, "rb");
    std::string contents(fs::file_size(file), '\0');
    contents.resize(std::fread(contents.data(), 1, contents.size(), source.get()));
    check(std::ferror(source.get()) == 0);
    return contents;
}

void replace_file(const fs::path& path, std::string_view contents) {
    const fs::path target = link_target(path);
    // Renaming would get round a file that its owner has made read-only.
    require_writable(target);
    const fs::path draft = fs::path(target) += ".unfinished";
    fs::remove(draft);
    try {
        const File file = open_file(draft, "wbx");
        struct stat old {};
        ::fchmod(::fileno(file.get()),
                 ::stat(target.c_str(), &old) == 0 ? old.st_mode : S_IRUSR | S_IWUSR);
        check(std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size());
        check(std::fflush(file.get()) == 0 && ::fsync(::fileno(file.get())) == 0);
        fs::rename(draft, target);
    } catch (const std::system_error&) {
        ::unlink(draft.c_str());
        throw;
    }
}

FolderLock::FolderLock(const fs::path& folder)
    : handle_(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    check(handle_ >= 0);
    // Another copy holds it for one save. Some network disks have no locks, and go without.
    for (int tries_left = 200; ::flock(handle_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;) {
        if (--tries_left == 0) {
            ::close(handle_);
            throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

FolderLock::~FolderLock() {
    ::close(handle_);
}

} // namespace ttt
