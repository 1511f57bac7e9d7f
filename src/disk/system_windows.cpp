// The files on Windows, where a program that has one open may keep all others from it.
#include "base/api_windows.hpp"
#include "disk/system.hpp"

#include <thread>

#include <io.h>

namespace ttt {
namespace {

namespace fs = std::filesystem;
using windows::Handle;

constexpr DWORD share_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

void check(bool succeeded) {
    if (succeeded) {
        return;
    }
    const std::error_code error = windows::last_error();
    if (error.value() == ERROR_SHARING_VIOLATION || error.value() == ERROR_LOCK_VIOLATION) {
        throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
    }
    throw std::system_error(error);
}

/// Virus scanners and indexers hold each new file for a moment, as another copy of the game holds
/// the lock. A file that is held against being replaced or deleted reads as "access denied".
template <class Attempt>
bool succeeds_soon(Attempt attempt) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 200ms;
    while (!attempt()) {
        const DWORD error = GetLastError();
        if ((error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) ||
            std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(1ms);
    }
    return true;
}

Handle open_file(const fs::path& file, DWORD access, DWORD creation, DWORD sharing = share_with_all,
                 DWORD flags = FILE_ATTRIBUTE_NORMAL) {
    HANDLE opened = INVALID_HANDLE_VALUE;
    check(succeeds_soon([&] {
        opened = CreateFileW(file.c_str(), access, sharing, nullptr, creation, flags, nullptr);
        return opened != INVALID_HANDLE_VALUE;
    }));
    return Handle(opened);
}

void write_to_disk(const fs::path& path, std::string_view contents) {
    const Handle file = open_file(path, GENERIC_WRITE, CREATE_ALWAYS);
    DWORD written = 0;
    check(WriteFile(file.get(), contents.data(), static_cast<DWORD>(contents.size()), &written,
                    nullptr));
    check(FlushFileBuffers(file.get()));
}

void move_over(const fs::path& draft, const fs::path& target) {
    constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    const bool moved =
        succeeds_soon([&] { return MoveFileExW(draft.c_str(), target.c_str(), flags); });
    // The target is known to be writable, so it is another program that is in the way.
    if (!moved && GetLastError() == ERROR_ACCESS_DENIED) {
        SetLastError(ERROR_SHARING_VIOLATION);
    }
    check(moved);
}

} // namespace

Paths user_paths() {
    const fs::path data = windows::known_folder(FOLDERID_RoamingAppData);
    if (data.empty()) {
        return {};
    }
    return {data / "tictactoe" / "settings.toml", data / "tictactoe" / "games.db"};
}

/// They inherit their privacy from the user's profile.
void create_private_folders(const fs::path& folder) {
    fs::create_directories(folder);
}

/// MinGW's std::filesystem knows of no links. One to a missing file is not followed.
fs::path link_target(fs::path path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return path;
    }
    const Handle file = open_file(path, 0, OPEN_EXISTING);
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetFinalPathNameByHandleW(file.get(), name.data(), UNICODE_STRING_MAX_CHARS, 0));
    check(!name.empty());
    // Without the prefix for long names, which std::filesystem takes for a folder.
    if (constexpr std::wstring_view network = LR"(\\?\UNC\)"; name.starts_with(network)) {
        return LR"(\\)" + name.substr(network.size());
    }
    return name.substr(std::wstring_view(LR"(\\?\)").size());
}

/// A folder passes too: its read-only mark means nothing, and its lock has been written already.
void require_writable(const fs::path& file) {
    if (fs::is_regular_file(file)) {
        open_file(file, GENERIC_WRITE, OPEN_EXISTING);
    }
}

std::string contents_of(const fs::path& file) {
    const Handle source = open_file(file, GENERIC_READ, OPEN_EXISTING);
    std::string contents(fs::file_size(file), '\0');
    DWORD size = 0;
    check(ReadFile(source.get(), contents.data(), static_cast<DWORD>(contents.size()), &size,
                   nullptr));
    contents.resize(size);
    return contents;
}

void replace_file(const fs::path& path, std::string_view contents) {
    const fs::path target = link_target(path);
    require_writable(target);
    const fs::path draft = fs::path(target) += ".unfinished";
    try {
        write_to_disk(draft, contents);
        move_over(draft, target);
    } catch (const std::system_error&) {
        DeleteFileW(draft.c_str());
        throw;
    }
}

/// The lock is a file that is shared with nobody. It goes when it is closed, even by a kill.
FolderLock::FolderLock(const fs::path& folder) {
    Handle lock = open_file(folder / "tictactoe.lock", GENERIC_WRITE, OPEN_ALWAYS, 0,
                            FILE_FLAG_DELETE_ON_CLOSE);
    handle_ = _open_osfhandle(reinterpret_cast<std::intptr_t>(lock.release()), 0);
}

FolderLock::~FolderLock() {
    _close(handle_);
}

} // namespace ttt
