// Matches and codes through the real executable.
#include "support/catch.hpp"
#include "support/running_game.hpp"

using namespace ttt::test;

TEST_CASE("the terminal plays a match, also across two runs", "[command-line]") {
    const Home home;
    CHECK(contains(home.run({"--terminal", "--best-of", "3"}, "1\n4\n2\n5\n3\nno\n").out,
                   "X leads 1–0"));
    const std::string out = home.run({"--terminal", "--continue"}, "1\n4\n2\n5\n9\n6\n").out;
    CHECK((contains(out, "game classic O") && contains(out, "result X\nmatch X\n")));
    for (const Words& wrong :
         {Words{"--best-of", "4"}, Words{"--best-of", "3", "--opponent", "easy"}}) {
        const Finished finished = home.run(wrong);
        CHECK((finished.status == 2 && contains(finished.errors, "--best-of")));
    }
}

TEST_CASE("the terminal answers a code with the next, and names a wrong one", "[command-line]") {
    const Home home;
    CHECK(contains(home.run({"--terminal", "--open", " Classic-X-1. "}, "hint\n4\n").out,
                   "friend: classic-x-14\n"));
    CHECK(contains(home.run({"--terminal", "--open", "classic-x-142"}, "5\n").out,
                   "share classic-x-1425\n"));
    CHECK(contains(home.run({"--terminal", "--open", "classic-x-14253"}).out, "Move 2 cost"));
    CHECK(run({"sqlite3", home.games(), "SELECT opponent, letter, moves, result FROM games"}).out ==
          "friend|o|1 4 2 5 3|X\n");
    const Finished wrong = home.run({"--open", "classic-x-55"});
    CHECK((wrong.status == 2 && contains(wrong.errors, "Move 2 (5)")));
}

TEST_CASE("the window takes a typed name, copies a code and pastes one", "[desktop]") {
    Desktop desktop;
    const Home home;
    RunningGame game(desktop, home, {});
    desktop.tool(
        {"xdotool", "key", "--delay", "40", "Down", "Return", "Up", "Up", "Up", "Up", "Return"});
    game.await("scene name");
    // M, O and X are commands everywhere else.
    desktop.tool({"xdotool", "sleep", "0.2", "type", "--delay", "40", "Mox 1!"});
    desktop.tool({"xdotool", "key", "--delay", "40", "BackSpace", "Return", "Down", "Down", "Down",
                  "Down", "Return", "5", "Escape", "Down", "Right", "Return", "Return"});
    game.await("share classic-x-5");
    desktop.tool({"xdotool", "key", "--delay", "40", "ctrl+v"});
    game.await("game classic X");
    CHECK(run({"sqlite3", "-cmd", ".timeout 5000", home.games(),
               "SELECT player_name, shared FROM games"})
              .out == "Mox 1|1\n");
}
