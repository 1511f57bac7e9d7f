// Whole games in the real window, by each device.
#include "support/catch.hpp"
#include "support/running_game.hpp"

#include <algorithm>

using namespace ttt::test;

namespace {

/// X wins down the left side, with each move checked in the log and on the screen.
void play_a_game(RunningGame& game, const std::function<void(int)>& place) {
    game.await("board ");
    bool by_x = true;
    for (const int digit : {7, 5, 4, 3, 1}) {
        place(digit);
        CHECK(game.await("move ") == (by_x ? "move X " : "move O ") + std::to_string(digit));
        CHECK(game.cell_shows(digit, by_x ? x_colour : o_colour));
        by_x = !by_x;
    }
    CHECK(game.await("result ") == "result X");
    CHECK(game.await("scene ") == "scene result");
}

struct WithDevices {
    void play_by_numpad(RunningGame& game) {
        play_a_game(game, [&](int digit) { desktop.press(numpad(digit)); });
    }

    void play_by_mouse(RunningGame& game) {
        play_a_game(game, [&](int digit) {
            desktop.move_pointer(game.middle_of(digit));
            desktop.click();
        });
    }

    Desktop desktop;
    Home home;
};

} // namespace

TEST_CASE_METHOD(WithDevices, "a whole game by numpad, in either NumLock state", "[window]") {
    if (GENERATE(false, true)) {
        desktop.press(XKey::num_lock);
    }
    RunningGame game(desktop, home, {});
    desktop.press(numpad(2));
    desktop.press(numpad(5));
    desktop.press(numpad(5));
    play_by_numpad(game);
}

TEST_CASE_METHOD(WithDevices, "a whole game by mouse", "[window]") {
    RunningGame game(desktop, home, {});
    const Point corner = game.window().corner;
    // Play a friend, and then the button that starts.
    desktop.move_pointer({corner.x + 350, corner.y + 410});
    desktop.click();
    game.await("scene two-players");
    desktop.move_pointer({corner.x + 640, corner.y + 612});
    desktop.click();
    play_by_mouse(game);
}

TEST_CASE_METHOD(WithDevices, "a whole game by two pads that are unplugged and plugged in again",
                 "[window]") {
    RunningGame game(desktop, home, {}, true);
    game.pad("plug 0");
    game.pad("plug 1");
    game.pad("axis 0 lefty 32767");
    game.pad("axis 0 lefty 0");
    game.tap("a");
    game.tap("a");
    int pad = 0;
    int cursor = 5;
    play_a_game(game, [&](int digit) {
        for (; (cursor - 1) % 3 != (digit - 1) % 3;
             cursor += (cursor - 1) % 3 < (digit - 1) % 3 ? 1 : -1) {
            game.tap((cursor - 1) % 3 < (digit - 1) % 3 ? "dpright" : "dpleft", pad);
        }
        for (; cursor != digit; cursor += cursor < digit ? 3 : -3) {
            game.tap(cursor < digit ? "dpup" : "dpdown", pad);
        }
        // Losing the other pad pauses the game, and either resumes it.
        game.pad("unplug " + std::to_string(1 - pad));
        game.await("scene pause");
        game.pad("plug " + std::to_string(1 - pad));
        game.tap("a", pad);
        game.await("scene playing");
        game.tap("a", pad);
        pad = 1 - pad;
    });
    CHECK(game.logged("rumble").size() == 5);
    game.pad("report");
    CHECK(game.await("report") == "report pointer hidden, screensaver blocked");
    desktop.move_pointer(game.middle_of(5));
    game.logged("");
    game.pad("report");
    CHECK(game.await("report") == "report pointer shown, screensaver allowed");
}

TEST_CASE_METHOD(WithDevices, "the computer answers, and a seed gives the terminal the same game",
                 "[window]") {
    const Words options{"--seed", "5", "--opponent", "hard", "--letter", "o", "--first", "x"};
    RunningGame game(desktop, home, options);
    const std::string opening = game.await("move X ");
    CHECK(game.cell_shows(opening.back() - '0', x_colour));

    Words in_terminal = options;
    in_terminal.emplace_back("--terminal");
    CHECK(contains(home.run(in_terminal).out, opening));
}

TEST_CASE_METHOD(WithDevices, "OpenGL ES 3.0 serves when 3.3 is missing, and so does exactly 3.3",
                 "[window]") {
    RunningGame game(desktop, home, {"--opponent", "human"}, false,
                     {{"MESA_GL_VERSION_OVERRIDE", GENERATE("3.0", "3.3")},
                      {"MESA_GLES_VERSION_OVERRIDE", "3.0"}});
    play_by_numpad(game);
}

TEST_CASE_METHOD(WithDevices, "top-row digits and letter keys work on French and Russian layouts",
                 "[window]") {
    desktop.tool({"setxkbmap", GENERATE("fr", "ru")});
    RunningGame game(desktop, home, {"--opponent", "human"});
    desktop.press(XKey::top_row_1);
    CHECK(game.await("move ") == "move X 1");
    desktop.press(XKey::h);
    CHECK(game.await("hint ") == "hint 5");
    desktop.press(XKey::u);
    CHECK(game.await("undo ") == "undo 0");
}

TEST_CASE_METHOD(WithDevices, "a game is heard, unless it is muted or there is no device",
                 "[window]") {
    const std::string mode = GENERATE("heard", "muted", "no device");
    const std::string capture = home.folder / "sound.raw";
    Words options{"--opponent", "human"};
    if (mode == "muted") {
        options.emplace_back("--mute");
    }
    RunningGame game(desktop, home, options, false,
                     {{"SDL_AUDIODRIVER", mode == "no device" ? "none" : "disk"},
                      {"SDL_DISKAUDIOFILE", capture},
                      {"SDL_AUDIO_DISK_OUTPUT_FILE", capture}});
    play_by_numpad(game);
    const std::string bytes = read_file(capture);
    const bool silent = bytes.find_first_not_of('\0') == std::string::npos;
    CHECK(silent == (mode != "heard"));
}

TEST_CASE_METHOD(WithDevices, "clicks land on Wayland at scale 2, also after going fullscreen",
                 "[.wayland]") {
    Environment environment = desktop.environment();
    environment["XDG_RUNTIME_DIR"] = home.folder.path();
    const Process weston({"weston", "--no-config", "--backend=x11-backend.so", "--use-pixman",
                          "--scale=2", "--width=900", "--height=500", "--socket=weston"},
                         environment);
    REQUIRE(eventually([&] { return exists(home.folder / "weston") && desktop.active_window(); }));
    RunningGame game(
        desktop, home, {"--opponent", "human", "--size", "600x400"}, false,
        {{"SDL_VIDEODRIVER", "wayland"}, {"WAYLAND_DISPLAY", "weston"}, {"DISPLAY", ""}});
    game.logged("");
    desktop.press(XKey::f11);
    game.await("window 900 500 fullscreen");
    game.logged("");
    const Point corner = game.window().corner;
    for (const int digit : {7, 3}) {
        const Point in_points = game.middle_of(digit);
        const Point middle{2 * in_points.x - corner.x, 2 * in_points.y - corner.y};
        desktop.move_pointer(middle);
        desktop.click();
        CHECK(game.await("move ").back() == '0' + digit);
        CHECK(eventually([&] {
            return std::ranges::count(desktop.row({middle.x - 120, middle.y}, 240),
                                      digit == 7 ? x_colour : o_colour) > 20;
        }));
    }
}
