// Manners on a real desktop.
#include "support/catch.hpp"
#include "support/frame_meter.hpp"
#include "support/running_game.hpp"

#include <csignal>
#include <thread>

using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

struct OnDesktop {
    Desktop desktop;
    Home home;
};

} // namespace

TEST_CASE_METHOD(OnDesktop, "a fullscreen round trip, with a click from a pointer that never moved",
                 "[window]") {
    RunningGame game(desktop, home, {"--opponent", "human", "--size", "800x600"});
    // The centre cell on the whole screen, but far from it in the window.
    const Point resting{960, 540};
    desktop.move_pointer(resting);
    game.logged("");
    desktop.press(XKey::f11);
    game.await("window 1920 1080 fullscreen");
    game.logged("");
    CHECK(desktop.tool({"xdotool", "getmouselocation"}).starts_with("x:960 y:540 "));
    desktop.click();
    CHECK(game.await("move ") == "move X 5");
    CHECK(game.cell_shows(5, x_colour));

    desktop.press(XKey::f11);
    game.await("window 800 600 windowed");
    game.logged("");
    // Back in the window, the same spot is in the column to its right.
    desktop.click();
    CHECK(game.await("move ") == "move O 6");
    CHECK(game.window().size == Point{800, 600});
    CHECK(game.cell_shows(5, x_colour));
}

TEST_CASE_METHOD(OnDesktop,
                 "held Alt+Enter toggles once, confirms nothing and leaves no modifier stuck",
                 "[window]") {
    RunningGame game(desktop, home, {"--opponent", "human"});
    desktop.hold(XKey::alt, true);
    desktop.hold(XKey::enter, true);
    std::this_thread::sleep_for(900ms);
    desktop.hold(XKey::alt, false);
    std::this_thread::sleep_for(200ms);
    desktop.hold(XKey::enter, false);
    game.await("window 1920 1080 fullscreen");
    CHECK(game.logged("window 1280 ").size() == 1);
    CHECK(game.logged("window ").back() == "window 1920 1080 fullscreen");
    desktop.press(numpad(1));
    game.await("move ");
    CHECK(game.logged("move ") == Words{"move X 1"});
}

TEST_CASE_METHOD(
    OnDesktop, "idle or minimised it draws nothing, and a modifier let go meanwhile does not stick",
    "[window]") {
    RunningGame game(desktop, home, {"--opponent", "easy", "--letter", "x", "--first", "x"}, true);
    game.await("frame");
    const std::string window = std::to_string(game.window().id);
    const std::size_t at_rest = game.logged("frame").size();
    std::this_thread::sleep_for(600ms);
    CHECK(game.logged("frame").size() == at_rest);

    desktop.press(numpad(5));
    desktop.hold(XKey::control, true);
    desktop.tool({"xdotool", "windowminimize", "--sync", window});
    desktop.hold(XKey::control, false);
    game.await("move O ");
    const std::size_t minimised = game.logged("frame").size();
    CHECK(game.process().lines().back() != "frame");

    desktop.tool({"xdotool", "windowactivate", "--sync", window});
    CHECK(game.cell_shows(5, x_colour));
    CHECK(game.logged("frame").size() > minimised);
    desktop.press(XKey::u);
    CHECK(game.await("undo ") == "undo 0");
}

TEST_CASE_METHOD(OnDesktop, "with no vsync, a second of animation is not hundreds of frames",
                 "[window]") {
    RunningGame game(desktop, home,
                     {"--opponent", "easy", "--letter", "x", "--seed", "1", "--size", "480x360"},
                     true);
    game.await("frame");
    // Counted against the game's own time, which is at most two seconds here.
    CHECK(game.logged("frame").size() < 150);
}

TEST_CASE_METHOD(OnDesktop, "it has an icon and an app id, and leaves the compositor alone",
                 "[window]") {
    RunningGame game(desktop, home, {});
    const std::string properties =
        desktop.tool({"xprop", "-len", "64", "-id", std::to_string(game.window().id)});
    CHECK(contains(properties, "\"tictactoe\""));
    CHECK(contains(properties, "_NET_WM_ICON("));
    CHECK_FALSE(contains(properties, "_NET_WM_BYPASS_COMPOSITOR(CARDINAL) = 1"));
}

TEST_CASE_METHOD(OnDesktop, "the environment is set only while there is one thread", "[window]") {
    RunningGame game(desktop, home, {"--opponent", "human"}, true);
    desktop.press(numpad(5));
    game.await("move ");
    CHECK_FALSE(game.logged("setenv alone").empty());
    CHECK(game.logged("setenv among threads").empty());
}

TEST_CASE_METHOD(OnDesktop, "the window is on the screen by the event log's first line",
                 "[window]") {
    Environment environment = desktop.environment();
    environment.merge(home.environment());
    Process game({TTT_EXECUTABLE, "--events", "-"}, environment);
    REQUIRE(game.read_line(10s));
    // Stopped, so that it cannot catch up while the window is looked for.
    game.signal(SIGSTOP);
    const bool is_there = eventually([&] { return desktop.active_window().has_value(); });
    game.signal(SIGCONT);
    CHECK(is_there);
}

TEST_CASE_METHOD(OnDesktop, "closing, SIGINT and SIGTERM end it cleanly in mid-search",
                 "[window]") {
    const int signal = GENERATE(0, SIGINT, SIGTERM);
    RunningGame game(
        desktop, home,
        {"--rules", "ultimate", "--opponent", "master", "--letter", "o", "--first", "x"});
    signal == 0 ? desktop.close(game.window()) : game.process().signal(signal);
    CHECK(game.process().finish() == 0);
}

TEST_CASE_METHOD(OnDesktop, "with no display or no OpenGL it exits 1 and points to the terminal",
                 "[window]") {
    Environment old_gpu = desktop.environment();
    old_gpu["MESA_GL_VERSION_OVERRIDE"] = "2.1";
    old_gpu["MESA_GLES_VERSION_OVERRIDE"] = "2.0";
    for (const auto& [environment, cause] :
         {std::pair(Environment{}, "no display"), std::pair(old_gpu, "OpenGL")}) {
        const Finished finished = home.run({}, "", environment);
        CHECK(finished.status == 1);
        CHECK(contains(finished.errors, cause));
        CHECK(contains(finished.errors, "--terminal"));
    }
}

TEST_CASE_METHOD(OnDesktop, "a steady frame takes few draw calls and nothing from the heap",
                 "[window]") {
    using namespace ttt;
    constexpr Vec2 size{800, 600};
    FrameMeter meter(desktop, size);
    // The first time through fills the atlas and the text cache.
    meter.ultimate_win();
    std::vector<FrameMeter::Cost> costs = meter.ultimate_win();
    REQUIRE(costs.size() > 30);

    Stage stage(Stage::with({"--moves", "1 9 7 4 3 2 5"}));
    for (const char* next : {"review", "try-again", "hint", "back", "settings", "back", "help"}) {
        stage.click(next);
        stage.settle();
        meter.frame(stage.director(), size);
        costs.push_back(meter.frame(stage.director(), size));
    }
    for (const FrameMeter::Cost& cost : costs) {
        CHECK(cost.draw_calls <= static_cast<int>(Damage::most_layers));
        CHECK(cost.allocations == 0);
    }

    // Drawing only what has changed gives the same picture, but for rounding.
    for (const char* theme : {"dark", "paper"}) {
        Stage won(Stage::with(
            {"--theme", theme, "--opponent", "easy", "--letter", "x", "--moves", "1 4 5 7"}));
        won.settle();
        meter.frame(won.director(), size);
        for (won.type("9"); won.director().is_busy(); won.wait(Seconds(0.1))) {
            CHECK(meter.error_of_change(won.director()) <= 5);
        }
    }
}
