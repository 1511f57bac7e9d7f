// The window manager changes the window, and the game keeps up.
#include "support/catch.hpp"
#include "support/running_game.hpp"

using namespace ttt::test;

namespace {

constexpr const char* maximised = "maximized_vert,maximized_horz";

struct InWindow {
    /// As the window manager's own keys and buttons do.
    void change_state(RunningGame& game, const std::string& change) const {
        desktop.tool({"wmctrl", "-i", "-r", std::to_string(game.window().id), "-b", change});
    }

    void quit(RunningGame& game) {
        desktop.close(game.window());
        const int status = game.process().finish();
        CAPTURE(game.process().errors());
        REQUIRE(status == 0);
    }

    bool is_saved(const std::string& line) const {
        return contains(read_file(home.settings()), line);
    }

    bool gets_saved(const std::string& line) const {
        return eventually([&] { return is_saved(line); });
    }

    Desktop desktop;
    Home home;
};

} // namespace

TEST_CASE_METHOD(InWindow, "F11 undoes what the window manager did, either way", "[window]") {
    RunningGame game(desktop, home, {"--size", "800x600"});
    change_state(game, "add,fullscreen");
    game.await("window 1920 1080 fullscreen");
    CHECK(gets_saved("fullscreen = true"));
    desktop.press(XKey::f11);
    game.await("window 800 600 windowed");

    desktop.press(XKey::f11);
    game.await("window 1920 1080 fullscreen");
    change_state(game, "remove,fullscreen");
    game.await("window 800 600 windowed");
    desktop.press(XKey::f11);
    game.await("window 1920 1080 fullscreen");
    CHECK(eventually([&] { return game.window().size == Point{1920, 1080}; }));
}

TEST_CASE_METHOD(InWindow, "a maximised window opens so again, and keeps its size beneath",
                 "[window]") {
    write_file(home.settings(), "window_width = 700\nwindow_height = 500\n");
    {
        RunningGame game(desktop, home, {});
        change_state(game, std::string("add,") + maximised);
        REQUIRE(gets_saved("maximised = true"));
        quit(game);
    }
    RunningGame game(desktop, home, {});
    const Point whole = game.window().size;
    CHECK(whole.x == 1920);

    change_state(game, "add,fullscreen");
    game.await("window 1920 1080 fullscreen");
    desktop.press(XKey::f11);
    game.await("window 1920 " + std::to_string(whole.y) + " windowed");
    change_state(game, std::string("remove,") + maximised);
    game.await("window 700 500 windowed");
    CHECK(gets_saved("maximised = false"));
}

TEST_CASE_METHOD(InWindow, "options for the window last one run", "[window]") {
    const std::string saved = "maximised = true\nwindow_width = 700\n";
    write_file(home.settings(), saved);
    const auto [options, size] = GENERATE(std::pair(Words{"--fullscreen"}, Point{1920, 1080}),
                                          std::pair(Words{"--size", "640x480"}, Point{640, 480}));
    RunningGame game(desktop, home, options);
    game.logged("");
    CHECK(game.window().size == size);
    quit(game);
    CHECK(read_file(home.settings()) == saved);
}

TEST_CASE_METHOD(InWindow, "a click lands under a pointer that has dragged the window along",
                 "[window]") {
    RunningGame game(desktop, home, {"--opponent", "human", "--size", "800x600"});
    const Point from = game.middle_of(5);
    const Point to = game.middle_of(4);
    game.logged("");
    desktop.move_pointer(from);
    desktop.hold(XKey::alt, true);
    desktop.hold_button(true);
    // Openbox takes a first step as the start of the drag.
    for (const int x : {from.x - 20, to.x}) {
        game.logged("");
        desktop.move_pointer({x, from.y});
    }
    REQUIRE(eventually([&] { return game.middle_of(5) == to; }));
    desktop.hold_button(false);
    desktop.hold(XKey::alt, false);
    game.logged("");
    desktop.click();
    CHECK(game.await("move ") == "move X 5");
}

TEST_CASE_METHOD(InWindow, "the click that gives the focus places no mark", "[window]") {
    RunningGame game(desktop, home, {"--opponent", "human"});
    const unsigned long id = game.window().id;
    const Point first = game.middle_of(1);
    const Point second = game.middle_of(9);
    const Home other_home;
    RunningGame other(desktop, other_home, {"--size", "480x360"});
    REQUIRE(eventually([&] { return other.window().id != id; }));
    desktop.tool({"xdotool", "windowmove", "--sync", std::to_string(other.window().id), "0", "0"});

    for (const Point cell : {first, second}) {
        desktop.move_pointer(cell);
        desktop.click();
        REQUIRE(eventually([&] { return game.window().id == id; }));
    }
    CHECK(game.await("move ") == "move X 9");
}
