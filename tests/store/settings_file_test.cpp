#include "store/settings_file.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "text/catalogue.hpp"

#include <locale>

using namespace ttt;
using namespace ttt::test;
namespace fs = std::filesystem;

namespace {

const Settings all_changed{true,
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

std::string repeated(const std::string& part, int times) {
    std::string text;
    for (; times > 0; --times) {
        text += part;
    }
    return text;
}

struct SettingsFolder {
    Settings load() { return load_settings(file, notices); }
    Settings load(const std::string& text) {
        write_file(file, text);
        return load();
    }
    bool save(const Settings& after) {
        const std::optional<Notice> problem = save_settings(file, changes_between({}, after));
        if (problem) {
            notices.push_back(*problem);
        }
        return !problem;
    }
    std::string said() const {
        std::string text;
        for (const Notice& notice : notices) {
            text += to_text(notice.with_name()) + "\n";
        }
        return text;
    }

    TempFolder folder;
    fs::path file = folder / "tictactoe/settings.toml";
    std::vector<Notice> notices;
};

} // namespace

TEST_CASE_METHOD(SettingsFolder, "version 1 of the settings file opens whole", "[store]") {
    file = TTT_SOURCE_DIR "/tests/fixtures/release-1/all-changed.toml";
    CHECK(load() == all_changed);
    file = TTT_SOURCE_DIR "/tests/fixtures/release-1/closed/settings.toml";
    CHECK(load() == Settings{.mute = true});
    CHECK(said().empty());
}

TEST_CASE_METHOD(SettingsFolder, "every setting survives a save, in any locale", "[store]") {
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
}

TEST_CASE_METHOD(SettingsFolder,
                 "a file edited by hand is understood, and its unknown keys are kept", "[store]") {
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

TEST_CASE_METHOD(SettingsFolder, "a look that is left to the system stays so over a save",
                 "[store]") {
    const Settings following{.theme = {}, .reduced_motion = {}};
    CHECK(!save_settings(file, {{"mute", "true"}}, following));
    CHECK(contains(read_file(file), "theme = \"auto\""));
    CHECK((!load().theme && !load().reduced_motion));
    CHECK(load("theme = Auto\nreduced_motion = false\n") == Settings{.theme = {}});
    CHECK(said().empty());
}

TEST_CASE_METHOD(SettingsFolder, "a bad value falls back alone, with its key and line", "[store]") {
    write_file(file,
               "pace = \"slow\"\nvolume = 101\ntheme = \"pink\"\nmute = 3\ntext_size = true\n");
    CHECK(load() == Settings{.pace = Pace::slow});
    CHECK(contains(said(), "line 2: volume must be a whole number from 0 to 100"));
    CHECK(contains(said(), "line 3: theme must be one of dark, light, high-contrast"));
    CHECK(contains(said(), "line 4: mute must be true or false"));
    CHECK(notices.size() == 4);
}

TEST_CASE_METHOD(SettingsFolder, "a line means what it plainly says", "[store]") {
    const auto [text, expected] = GENERATE(table<std::string, Settings>({
        {"Rules = Misere", {.rules = RuleSet::misere}},
        {"rules=MISÈRE # mine", {.rules = RuleSet::misere}},
        {"\"rules\" = \"mis\\u00e8re\"", {.rules = RuleSet::misere}},
        {"rules = \"\"\"\nmisere\"\"\"", {.rules = RuleSet::misere}},
        {"[Settings]\n  Theme : High Contrast", {.theme = Theme::high_contrast}},
        {"theme\u00A0=\u00A0“light”;", {.theme = Theme::light}},
        {"volume = \"50\"", {.volume_percent = 50}},
        {"volume = 0x32", {.volume_percent = 50}},
        {"; mine\rText Size = 120 %\rmute = yes", {.text_size_percent = 120, .mute = true}},
        {"list = [\n  'a]', # ]\n  2,\n]\nnote = '''\nmute = true\n'''\nrumble = off",
         {.rumble = false}},
        {"# " + repeated(".", 1001) + "\nmute = true", {.mute = true}},
        {repeated("a.", 50'000) + "a = 1\nmute = true", {.mute = true}},
        {"a = " + repeated("[{" + repeated("a.", 900) + "a = [\n", 130) + repeated("]}]", 130) +
             "\nmute = true",
         {.mute = true}},
    }));
    CAPTURE(text.substr(0, 60));
    CHECK(load(text) == expected);
    CHECK(said().empty());
}

TEST_CASE_METHOD(SettingsFolder, "a bad line spoils only itself, and is named with an example",
                 "[store]") {
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {"volume 50", "line 2 is skipped. A setting is written as in: volume = 70"},
        {"größe = 5", "line 2 is skipped"},
        {"list = [1,", "line 2 is skipped"},
        {"volume = größe",
         "line 2: volume must be a whole number from 0 to 100, as in: volume = 70"},
        {"theme =", "as in: theme = \"dark\""},
        {"pace = quick", "line 3: pace is also set on line 2"},
        {"[game]\nvolume = 5\n[settings]", "line 3: volume counts only under no heading"},
    }));
    CAPTURE(line);
    CHECK(load("mute = true\n" + line + "\npace = slow\n") ==
          Settings{.mute = true, .pace = Pace::slow});
    CHECK(notices.size() == 1);
    CHECK(contains(said(), message));
}

TEST_CASE_METHOD(SettingsFolder, "of very many bad lines, the first are named and the rest counted",
                 "[store]") {
    CHECK(load(repeated("a = [\n", 150'000) + "mute = true").mute);
    CHECK(notices.size() == 11);
    CHECK(contains(said(), "has 149990 more bad lines"));
}

TEST_CASE_METHOD(SettingsFolder, "a file that is not UTF-8, or too large, is never overwritten",
                 "[store]") {
    using namespace std::string_literals;
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"mute = true\nrules = mis\xE8re\n", "is not UTF-8"},
        {"\xFF\xFEm\0u\0t\0e\0"s, "pick the encoding UTF-8"},
        {"m\0u\0t\0e\0"s, "is not UTF-8"},
        {std::string((1 << 20) + 1, '#'), "over 1 MiB"},
    }));
    CHECK(load(text) == Settings{});
    CHECK(contains(said(), cause));
    CHECK_FALSE(save({.mute = true}));
    CHECK((read_file(file) == text));
}

TEST_CASE_METHOD(SettingsFolder, "a server's address keeps the case of its folder", "[store]") {
    for (const std::string value : {"\"https://Play.Example/Games\"", "play.example/Games/ # ours",
                                    "“https://play.example/Games/index.html”"}) {
        CAPTURE(value);
        CHECK(load("server = " + value).server == "https://play.example/Games/");
    }
    CHECK(load("server = \"ftp://play.example\"").server.empty());
}

TEST_CASE_METHOD(SettingsFolder, "a save changes values in place, and keeps every other letter",
                 "[store]") {
    load("\xEF\xBB\xBF# mine\r\nVolume=10   # quiet\r\nwhat?\r\ntheme = "
         "pink\r\n\r\n[later]\r\nvolume = 3");
    save({.theme = Theme::light, .volume_percent = 40, .mute = true});
    const std::string saved = read_file(file);
    CHECK(saved.starts_with("\xEF\xBB\xBF# mine\r\nVolume=40   # quiet\r\nwhat?\r\ntheme = "
                            "\"light\"\r\n\r\nversion = 1\r\n"));
    CHECK(saved.ends_with("server = \"\"\r\n[later]\r\nvolume = 3"));
    CHECK(load() == Settings{.theme = Theme::light, .volume_percent = 40, .mute = true});
    save({.theme = Theme::light});
    CHECK(read_file(file) == saved);
}

TEST_CASE_METHOD(SettingsFolder, "the draft that a kill leaves is gone after the next save",
                 "[store]") {
    write_file(file.string() + ".unfinished", "mute = tr");
    CHECK(save({.mute = true}));
    CHECK(std::distance(fs::directory_iterator(file.parent_path()), {}) == 1);
}

TEST_CASE_METHOD(SettingsFolder, "settings from a newer version are read but left untouched",
                 "[store]") {
    const std::string text = "version = 2\nmute = true\n";
    write_file(file, text);
    CHECK(load().mute);
    save({.theme = Theme::light});
    CHECK(read_file(file) == text);
    CHECK(contains(said(), "newer version"));
}
