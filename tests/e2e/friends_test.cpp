// Matches and codes through the real executable.
#include "support/catch.hpp"
#include "support/running_game.hpp"

#include <csignal>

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
    const Home friends;
    const auto answer = [](const Home& side, const std::string& code, const std::string& input) {
        const std::string out = side.run({"--terminal", "--open", code}, input).out;
        const std::size_t start = out.rfind("friend: ") + std::string_view("friend: ").size();
        return out.substr(start, out.find('\n', start) - start);
    };
    std::string code = answer(home, " Classic-X-1. ", "hint\n4\n");
    CHECK(code.starts_with("classic-x-14-"));
    code = answer(friends, answer(home, answer(friends, code, "2\n"), "5\n"), "3\n");
    const std::string end = home.run({"--terminal", "--open", code}).out;
    CHECK((contains(end, "You lost") && contains(end, "Move 2 cost")));
    CHECK(run({"sqlite3", home.games(), "SELECT opponent, letter, moves, result FROM games"}).out ==
          "friend|o|1 4 2 5 3|X\n");
    CHECK(home.run({"players"}).out == "1 \n");
    CHECK(answer(home, code, "yes\n5\n").starts_with("classic-o-5-"));
    CHECK(contains(home.run({"--terminal", "--open", "classic-o-51"}, "yes\n9\n").out,
                   "share classic-o-519-"));
    CHECK(home.run({"--open", code.substr(0, code.size() - 1)}).status == 2);
    const Finished wrong = home.run({"--open", "classic-x-55"});
    CHECK((wrong.status == 2 && contains(wrong.errors, "Move 2 (5)")));
}

TEST_CASE("the terminal catches up with a game that another copy has played on", "[command-line]") {
    const Home home;
    Process first({TTT_EXECUTABLE, "--terminal", "--events", "-", "--moves", "5"},
                  home.environment());
    first.await("Your move");
    home.run({"--terminal", "--continue"}, "7\n");
    first.send("1\n9\n");
    first.await("This game has moved on.");
    first.await("move X 9");
    CHECK(run({"sqlite3", home.games(), "SELECT moves FROM games"}).out == "5 7 9\n");
}

TEST_CASE("the terminal's score goes on after a kill, but not after a no", "[command-line]") {
    const Home home;
    Process first({TTT_EXECUTABLE, "--terminal", "--opponent", "human"}, home.environment());
    first.send("1\n4\n2\n5\n3\n");
    first.await("Do you want to play again");
    first.signal(SIGKILL);
    first.finish();
    CHECK(contains(home.run({"--terminal", "--continue"}, "1\n4\n2\n5\n3\nno\n").out,
                   "Score: X 1, O 1"));
    CHECK(contains(home.run({"--terminal", "--continue"}).out, "X or O?"));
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
               "SELECT name, shared FROM games JOIN players USING (player_id)"})
              .out == "Mox 1|1\n");
}
