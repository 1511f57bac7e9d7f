// What needs Linux: permissions, symbolic links and the sqlite3 command.
#include "database/schema.hpp"
#include "support/copy.hpp"

using namespace ttt;
using namespace ttt::test;
namespace fs = std::filesystem;

TEST_CASE("the folders made for games and for settings are private", "[store]") {
    const TempFolder home;
    Copy(home / "data").start(RuleSet::classic, "5");
    CHECK_FALSE(save_settings(home / "config/settings.toml", changes_between({}, {.mute = true})));
    CHECK(fs::status(home / "data").permissions() == fs::perms::owner_all);
    CHECK(fs::status(home / "config").permissions() == fs::perms::owner_all);
}

TEST_CASE("a save follows a symbolic link, even to a file not yet there", "[store]") {
    const TempFolder folder;
    const fs::path file = folder / "tictactoe/settings.toml";
    fs::create_directories(file.parent_path());
    fs::create_symlink("../dotfiles.toml", file);
    save_settings(file, changes_between({}, {.mute = true}));
    save_settings(file, changes_between({}, {.rumble = false}));
    CHECK(fs::is_symlink(file));
    std::vector<Notice> notices;
    CHECK(load_settings(folder / "dotfiles.toml", notices) ==
          Settings{.mute = true, .rumble = false});
}

TEST_CASE("a dump of either version opens whole", "[store]") {
    const TempFolder original;
    fs::copy(TTT_SOURCE_DIR "/tests/fixtures/release-1/closed/games.db", original.path());
    if (GENERATE(false, true)) {
        Copy(original.path()).games();
    }
    const TempFolder folder;
    const fs::path file = folder / "games.db";
    REQUIRE(run({"sqlite3", file}, run({"sqlite3", original / "games.db", ".dump"}).out).status ==
            0);
    Copy copy(folder.path());
    CHECK(copy.games() == Copy(original.path()).games());
    CHECK(copy.saved().game.length() == 1);
    CHECK(copy.said().empty());
    CHECK(sql::Connection(file).number("PRAGMA user_version") == schema_version);
}
