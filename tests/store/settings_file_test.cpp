#include "store/settings_file.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "text/notices.hpp"

#include <locale>

using namespace ttt;
using namespace ttt::test;
namespace fs = std::filesystem;

namespace {

constexpr Settings all_changed{true,
                               1024,
                               768,
                               Theme::high_contrast,
                               130,
                               true,
                               40,
                               true,
                               false,
                               Pace::slow,
                               DigitOrder::phone,
                               true,
                               RuleSet::vanishing,
                               Level::hard,
                               Mark::o};

std::string deep_key() {
    std::string line;
    for (int depth = 0; depth < 50'000; ++depth) {
        line += "a.";
    }
    return line + "a = 1\n";
}

struct Folder {
    Settings load() { return load_settings(file, notices); }
    void save(const Settings& after) { save_settings(file, {}, after, notices); }
    std::string said() const {
        std::string text;
        for (const Notice& notice : notices) {
            text += notice_text(notice, PathStyle::name_only) + "\n";
        }
        return text;
    }

    TempFolder folder;
    fs::path file = folder / "tictactoe/settings.toml";
    std::vector<Notice> notices;
};

} // namespace

TEST_CASE_METHOD(Folder, "version 1 of the settings file opens whole", "[store]") {
    file = TTT_SOURCE_DIR "/tests/fixtures/release-1/all-changed.toml";
    CHECK(load() == all_changed);
    CHECK(said().empty());
}

TEST_CASE_METHOD(Folder, "every setting survives a save, in any locale", "[store]") {
    struct Grouping : std::numpunct<char> {
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    CHECK(load() == Settings{});
    const std::locale before =
        std::locale::global(std::locale(std::locale::classic(), new Grouping));
    save(all_changed);
    std::locale::global(before);
    CHECK(load() == all_changed);
    CHECK(said().empty());
    CHECK(std::distance(fs::directory_iterator(file.parent_path()), {}) == 1);
}

TEST_CASE_METHOD(Folder, "a file edited by hand is understood, and its unknown keys are kept",
                 "[store]") {
    write_file(
        file,
        "\xEF\xBB\xBF# mine\r\ntheme = 'LIGHT' # nice\r\nmute = True\r\nrumble = \"FALSE\"\r\n"
        "rules = \"Misère\"\r\nvolume = 50.0\r\npet = \"cat\"\r\n[later]\r\ndepth = 3\r\n");
    Settings expected{.theme = Theme::light,
                      .volume_percent = 50,
                      .mute = true,
                      .rumble = false,
                      .rules = RuleSet::misere};
    CHECK(load() == expected);
    save({.pace = Pace::quick});
    expected.pace = Pace::quick;
    CHECK(load() == expected);
    CHECK(said().empty());
    CHECK((contains(read_file(file), "pet = \"cat\"") && contains(read_file(file), "depth = 3")));
}

TEST_CASE_METHOD(Folder, "a bad value falls back alone, with its key and line", "[store]") {
    write_file(file,
               "pace = \"slow\"\nvolume = 101\ntheme = \"pink\"\nmute = 3\ntext_size = true\n");
    CHECK(load() == Settings{.pace = Pace::slow});
    CHECK(contains(said(), "line 2: volume must be a whole number from 0 to 100"));
    CHECK(contains(said(), "line 3: theme must be one of dark, light, high-contrast"));
    CHECK(contains(said(), "line 4: mute must be true or false"));
    CHECK(notices.size() == 4);
}

TEST_CASE_METHOD(Folder, "a file that cannot be read is copied before it is overwritten",
                 "[store]") {
    const auto [text, cause] =
        GENERATE(std::pair<std::string, std::string>("mute = true\ntheme = dark\n", "line 2"),
                 std::pair<std::string, std::string>(std::string((1 << 20) + 1, '#'), "over 1 MiB"),
                 std::pair<std::string, std::string>(deep_key(), "too many dots"));
    for (const char* copy : {".damaged-1", ".damaged-2"}) {
        write_file(file, text);
        CHECK(load() == Settings{});
        CHECK(contains(said(), cause));
        save({.mute = true});
        CHECK((read_file(file.string() + copy) == text));
        CHECK(load().mute);
    }
}

TEST_CASE_METHOD(Folder, "a save follows a symbolic link, even to a file not yet there",
                 "[store]") {
    fs::create_directories(file.parent_path());
    fs::create_symlink("../dotfiles.toml", file);
    save({.mute = true});
    save({.rumble = false});
    CHECK(fs::is_symlink(file));
    CHECK(load_settings(folder / "dotfiles.toml", notices) ==
          Settings{.mute = true, .rumble = false});
}

TEST_CASE_METHOD(Folder, "settings from a newer version are read but left untouched", "[store]") {
    const std::string text = "version = 2\nmute = true\n";
    write_file(file, text);
    CHECK(load().mute);
    save({.theme = Theme::light});
    CHECK(read_file(file) == text);
    CHECK(contains(said(), "newer version"));
}
