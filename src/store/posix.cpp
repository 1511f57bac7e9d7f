#include "store/system.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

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

/// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path link_target(fs::path path) {
    constexpr int most_links = 40;
    for (int links = 0; fs::is_symlink(path); ++links) {
        errno = ELOOP;
        check(links < most_links);
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

} // namespace

Paths user_paths() {
    return {xdg_file("XDG_CONFIG_HOME", ".config", "settings.toml"),
            xdg_file("XDG_DATA_HOME", ".local/share", "games.db")};
}

void replace_file(const fs::path& path, std::string_view contents) {
    const fs::path target = link_target(path);
    struct stat old {};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    // Renaming would get round a file that its owner has made read-only.
    check(!exists || ::access(target.c_str(), W_OK) == 0);

    std::string draft = target.string() + ".XXXXXX";
    const int descriptor = ::mkstemp(draft.data());
    check(descriptor >= 0);
    try {
        const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(::fdopen(descriptor, "w"),
                                                                   std::fclose);
        check(file != nullptr);
        check(std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size());
        check(std::fflush(file.get()) == 0 && ::fsync(descriptor) == 0);
        if (exists) {
            ::fchmod(descriptor, old.st_mode);
        }
        fs::rename(draft, target);
    } catch (const std::system_error&) {
        ::unlink(draft.c_str());
        throw;
    }
}

void survive_file_limits() {
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace ttt
