// The game beside a real sound server that comes late, restarts or stalls.
#include "support/catch.hpp"
#include "support/running_game.hpp"

#include <csignal>

using namespace ttt::test;

namespace {

struct WithSoundServer {
    /// Both the server's and its clients'.
    Environment environment() const {
        return {{"HOME", home.folder.path()},
                {"XDG_CONFIG_HOME", home.folder.path()},
                {"XDG_RUNTIME_DIR", home.folder.path()},
                {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                {"PULSE_SERVER", "unix:" + socket},
                {"SDL_AUDIODRIVER", "pulseaudio"}};
    }

    void start_server() {
        server.emplace(
            Words{"pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
                  "--load=module-null-sink",
                  "--load=module-native-protocol-unix auth-anonymous=1 socket=" + socket},
            environment());
        REQUIRE(eventually([&] { return run({"pactl", "info"}, "", environment()).status == 0; }));
    }

    /// Plays on until the server has a stream from the game.
    bool is_heard() {
        return eventually([&] {
            desktop.press(XKey::down);
            return contains(run({"pactl", "list", "short", "sink-inputs"}, "", environment()).out,
                            "2ch");
        });
    }

    Desktop desktop;
    Home home;
    std::string socket = home.folder / "sound";
    std::optional<Process> server;
};

} // namespace

TEST_CASE_METHOD(WithSoundServer, "sound comes, in stereo, when its server starts late or restarts",
                 "[window]") {
    RunningGame game(desktop, home, {"--opponent", "human"}, false, environment());
    desktop.press(numpad(5));
    game.await("move ");
    start_server();
    REQUIRE(is_heard());

    server->signal(SIGTERM);
    server->finish();
    start_server();
    CHECK(is_heard());
}

TEST_CASE_METHOD(WithSoundServer, "a stalled sound server holds up neither play nor quitting",
                 "[window]") {
    start_server();
    RunningGame game(desktop, home, {"--opponent", "human"}, false, environment());
    const bool stalls_once_open = GENERATE(false, true);
    if (stalls_once_open) {
        REQUIRE(is_heard());
    }
    server->signal(SIGSTOP);
    desktop.press(numpad(5));
    game.await("move ");
    game.logged("");

    // PulseAudio's clients give up after 30 s, so a third of that tells waiting from not waiting.
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    desktop.close(game.window());
    CHECK(game.process().finish() == 0);
    CHECK(std::chrono::steady_clock::now() < limit);
    server->signal(SIGCONT);
}
