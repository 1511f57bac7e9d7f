// Real copies of the game in a room on the real server.
#include "support/catch.hpp"
#include "support/running_game.hpp"
#include "support/running_server.hpp"

#include <csignal>

using namespace ttt::test;

namespace {

struct TerminalPlayer {
    explicit TerminalPlayer(const Words& options) { start(options); }

    void start(const Words& options) {
        Words command{TTT_EXECUTABLE, "--terminal", "--events", "-"};
        command.insert(command.end(), options.begin(), options.end());
        process.emplace(command, home.environment());
    }
    Process* operator->() { return &process.value(); }
    std::string games() const {
        return run({"sqlite3", home.games(),
                    "SELECT opponent, moves, result FROM games ORDER BY started_at"})
            .out;
    }

    Home home;
    std::optional<Process> process;
};

std::string link_from(const std::string& line) {
    return line.substr(line.find(' ') + 1);
}

} // namespace

TEST_CASE("two terminals play a match from one link", "[live]") {
    const RunningServer server;
    TerminalPlayer ann({"--invite", "--server", server.url(), "--best-of", "3"});
    const std::string link = link_from(ann->await("room "));
    CHECK(link.starts_with(server.url() + "#room-"));
    TerminalPlayer bo({"--open", "Play with me: " + link + "."});
    ann->send("1\n2\n3\nyes\n4\n5\n6\nno\n");
    bo->send("4\n5\nyes\n1\n2\n9\nno\n");
    for (TerminalPlayer* const side : {&ann, &bo}) {
        (*side)->await("friend here");
        (*side)->await("match X");
        CHECK((*side)->finish() == 0);
        CHECK(side->games() == "room|1 4 2 5 3|X\nroom|1 4 2 5 9 6|X\n");
        CHECK(side->home.run({"players"}).out == "2 \n");
    }
    CHECK(contains(Home().run({"--terminal", "--open", link}, "quit\n").out, "watching"));
}

TEST_CASE("a terminal game outlasts a crash of either end", "[live]") {
    RunningServer server;
    TerminalPlayer ann({"--invite", "--server", server.url()});
    TerminalPlayer bo({"--open", link_from(ann->await("room "))});
    ann->send("5\n");
    bo->await("move X 5");
    server.stop(SIGKILL);
    bo->await("connection lost");
    bo->send("1\n");
    bo->await("move O 1");
    bo->signal(SIGKILL);
    bo->finish();
    server.start();
    ann->await("connection back");
    bo.start({"--continue"});
    ann->await("move O 1");
    ann->send("resign\n");
    bo->await("result O");

    const std::string exported = bo.home.folder / "export.db";
    CHECK(bo.home.run({"export", exported}).status == 0);
    const std::string seat = run({"sqlite3", bo.home.games(),
                                  "SELECT max(value) FROM progress WHERE value LIKE '%http%'"})
                                 .out;
    REQUIRE(seat.find(' ') == 32);
    CHECK_FALSE(contains(read_file(exported), seat.substr(0, 32)));
}

TEST_CASE("a terminal that finds no room says why, and fails", "[live]") {
    const RunningServer server;
    const Home home;
    const auto fails = [&](const Words& options, int status, const char* cause) {
        const Finished finished = home.run(options);
        CAPTURE(finished.errors);
        CHECK((finished.status == status && contains(finished.errors, cause)));
    };
    fails({"--terminal", "--invite"}, 1, "needs a server");
    fails({"--terminal", "--open", server.url() + "#room-nosuchroom12"}, 1, "no such room");
    fails({"--terminal", "--invite", "--server", server.url() + "elsewhere/"}, 1, "does not run");
    fails({"--terminal", "--invite", "--server", "127.0.0.1:" + std::to_string(free_port())}, 1,
          "cannot be reached");
    fails({"--terminal", "--open", server.url() + "#room-short"}, 2, "cut short");
    fails({"--invite", "--server", "ftp://127.0.0.1"}, 2, "--server");
    fails({"--invite", "--opponent", "easy"}, 2, "--invite");
}

TEST_CASE("the window joins a terminal's room, and loads no libcurl before", "[live][desktop]") {
    const RunningServer server;
    TerminalPlayer ann({"--invite", "--server", server.url()});
    ann->send("1\n2\n3\n");
    Desktop desktop;
    const Home home;
    RunningGame game(desktop, home, {"--open", link_from(ann->await("room "))});
    const auto has_curl = [&] {
        const std::string maps = "/proc/" + std::to_string(game.process().id()) + "/maps";
        return contains(run({"cat", maps}).out, "libcurl");
    };
    CHECK(game.logged("scene ") == Words{"scene connect"});
    CHECK_FALSE(has_curl());
    desktop.press(XKey::enter);
    game.await("scene join");
    CHECK(eventually([&] {
        desktop.press(XKey::enter);
        return !game.logged("friend here").empty();
    }));
    CHECK(has_curl());
    CHECK(eventually([&] { return !game.logged("move X 1").empty(); }));
    desktop.press(numpad(4));
    game.await("move X 2");
    desktop.press(numpad(5));
    game.await("result X");
    ann->await("result X");
}
