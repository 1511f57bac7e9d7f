// Saving on Windows, where another program can keep the game from a file just by having it open.
#include "base/api_windows.hpp"
#include "support/copy.hpp"

#include <thread>

using namespace ttt;
using namespace ttt::test;
namespace fs = std::filesystem;

namespace {

/// As a viewer, a backup or a virus scanner would.
windows::Handle hold_open(const fs::path& file, DWORD sharing) {
    HANDLE held =
        CreateFileW(file.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    REQUIRE(held != INVALID_HANDLE_VALUE);
    return windows::Handle(held);
}

struct Folder {
    TempFolder temporary;
    fs::path path = temporary.path() / u8"Žofia 山田";
    fs::path settings = path / "settings.toml";
    Copy copy{path};
};

} // namespace

TEST_CASE_METHOD(Folder, "moves are saved once another program lets go of the games", "[store]") {
    Table table = copy.start(RuleSet::classic, "5");
    windows::Handle held = hold_open(path / "games.db", GENERATE(as<DWORD>(), 0, FILE_SHARE_READ));
    Copy::play(table, "1");
    CHECK(copy.comes_to_say("games.db, which another program has locked"));
    held.reset();
    CHECK(copy.comes_to_say("now saved"));
    CHECK(Copy(path).listed() == "5 1");
    CHECK(files_in(path) == "games.db");
}

TEST_CASE_METHOD(Folder, "a program that shares the games is in nobody's way", "[store]") {
    Table table = copy.start(RuleSet::classic, "5");
    const windows::Handle held = hold_open(path / "games.db", FILE_SHARE_READ | FILE_SHARE_WRITE);
    Copy::play(table, "1");
    CHECK(Copy(path).listed() == "5 1");
    CHECK(copy.said().empty());
}

TEST_CASE_METHOD(Folder, "settings stay whole while they are held open, and are saved after",
                 "[store]") {
    write_file(settings, "volume = 5\n");
    windows::Handle held = hold_open(
        settings, GENERATE(as<DWORD>(), FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE));
    copy.store.save_settings({}, {.mute = true});
    CHECK(copy.comes_to_say("settings.toml, which another program has locked"));
    CHECK(read_file(settings) == "volume = 5\n");
    CHECK_FALSE(contains(files_in(path), "unfinished"));
    held.reset();
    CHECK(copy.comes_to_say("now saved"));
    CHECK(copy.store.load_settings() == Settings{.volume_percent = 5, .mute = true});
}

TEST_CASE_METHOD(Folder, "a save outwaits a program that only glances at the file", "[store]") {
    write_file(settings, "old");
    const std::jthread scanner([held = hold_open(settings, FILE_SHARE_READ)]() mutable {
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        held.reset();
    });
    replace_file(settings, "new");
    CHECK(read_file(settings) == "new");
}

TEST_CASE_METHOD(Folder, "one copy at a time has a folder's lock, which leaves nothing behind",
                 "[store]") {
    const std::string before = files_in(path);
    {
        const FolderLock lock(path);
        const std::optional<Notice> refusal =
            save_settings(settings, changes_between({}, {.mute = true}));
        CHECK(refusal == Notice{notice::locked, settings});
    }
    CHECK(files_in(path) == before);
}
