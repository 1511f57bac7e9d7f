#include "console/engine.hpp"
#include "console/engine_limits.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/stage.hpp"

#include <sstream>

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;

namespace {

Words engine(const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    run_engine(in, out);
    return lines_of(out.str());
}

/// X wins with a9.
std::string nearly_won() {
    std::string command = "position startpos moves";
    const Game game = game_of(RuleSet::ultimate, ultimate_nearly_won);
    for (const Move move : game.moves()) {
        command += ' ';
        command += to_square(move);
    }
    return command;
}

/// The last search's nodes, and its move.
std::string last_search(const std::string& input) {
    const Words out = engine(input);
    const std::string& info = out.at(out.size() - 2);
    return info.substr(0, info.find("time")) + out.back();
}

} // namespace

TEST_CASE("the engine speaks the Universal Game Interface", "[console][threads]") {
    CHECK(engine("ugi\nsetoption name hash value 512\nsetoption\nisready\n") ==
          Words{"id name tictactoe " TTT_VERSION, "ugiok", "readyok"});
    CHECK(engine("position startpos moves e5\nquery p1turn\nquery gameover\nquery result\n"
                 "go perft 2\nuginewgame\ngo perft 3\n") ==
          Words{"response false", "response false", "response none", "nodes 72", "nodes 6336"});
    CHECK(engine(nearly_won() + " a9\nquery result\n") == Words{"response p1win"});
    CHECK(engine(nearly_won() + " a9\ngo infinite\n").back() == "bestmove none");
}

TEST_CASE("the engine takes a win under any limit", "[console][threads]") {
    const std::string limit =
        GENERATE("movetime 5", "nodes 10", "depth 3", "depth 0", "movestogo 20 nodes many",
                 "p1time 100 p2time -3 p1inc 1 p2inc 1", "infinite\nstop");
    CHECK(engine(nearly_won() + "\ngo " + limit + "\n").back() == "bestmove a9");
}

TEST_CASE("the engine explains what it cannot do, and keeps its position", "[console]") {
    using Case = std::pair<std::string, const char*>;
    const auto [line, cause] = GENERATE(values<Case>({
        {"dance", "unknown command: dance"},
        {"position", "expected: position"},
        {"position fen 9/9", "nine rows"},
        {"position fen 9/9/9/9/9/9/9/9/9 x 0 - e5", "expected: position"},
        {"position fen 9/9/9/9/4x4/9/9/9/9 o 1 e5 moves e5", "move 1 (e5) is illegal. That cell"},
        {"position startpos moves e5 a1",
         "move 2 (a1) is illegal. This move must be in the centre"},
        {"position startpos moves z0", "a1 to i9"},
        {"query mood", "expected: query"},
        {"go perft many", "needs a whole number"},
        {"go perft 40", "from 0 to 9"},
        {std::string(70'000, 'x'), "64 KiB"},
    }));
    const Words out = engine("position startpos moves a1\n" + line + "\ngo perft 1\n");
    REQUIRE(out.size() == 2);
    CHECK(out[0].starts_with("info string "));
    CHECK(contains(out[0], cause));
    CHECK(out[1] == "nodes 8");
}

TEST_CASE("player 1 is X, whoever moves first in a FEN", "[console]") {
    const std::string fen = "position fen 9/9/9/9/4x4/9/9/9/9 o 1 e5";
    CHECK(engine(fen + "\nquery p1turn\ngo perft 2\n") == Words{"response false", "nodes 72"});
    CHECK(engine(fen + " moves d4\nquery p1turn\n") == Words{"response true"});
    CHECK(engine("position fen oooooooo1/9/9/9/9/9/9/9/9 O 0 - moves i9\nquery result\n") ==
          Words{"response p2win"});
    CHECK(parse_go("p1time 1400 p2time 2800", Mark::x).time == 100ms);
    CHECK(parse_go("p1time 1400 p2time 2800", Mark::o).time == 200ms);
}

TEST_CASE("go depth needs no clock, and repeats whatever came before", "[console][threads]") {
    CHECK_FALSE(parse_go("depth 4", Mark::x).time);
    CHECK(last_search("go depth 1\n").starts_with("info nodes 1 "));
    CHECK(last_search("go depth 4\n") == last_search("go nodes 3000\ngo depth 4\n"));
}

TEST_CASE("go infinite waits for stop, even with nothing to think about", "[console][threads]") {
    const std::string one_move = "position fen xox6/xoo6/ox7/9/9/9/9/9/9 o 0 a9";
    const std::string position = GENERATE_COPY(nearly_won(), one_move);
    // The count gives a search that does not wait the time to show it.
    const Words out =
        engine(position + "\ngo infinite\nposition startpos\ngo perft 6\nisready\nstop\n");
    REQUIRE(out.size() == 4);
    CHECK(out[1] == "readyok");
    CHECK(out[3].starts_with("bestmove "));
}

TEST_CASE("stop, quit and uginewgame each end a search, which answers", "[console][threads]") {
    const std::string command = GENERATE("stop", "quit", "uginewgame");
    const Words out = engine("go nodes 2000000\n" + command + "\n");
    REQUIRE(out.size() == 2);
    CHECK_FALSE(out[0].starts_with("info nodes 2000000 "));
    CHECK(out[1].starts_with("bestmove "));
}

TEST_CASE("the end of input finishes a search with a limit, and stops one without",
          "[console][threads]") {
    CHECK(last_search("go nodes 3000\n").starts_with("info nodes 3000 "));
    CHECK(engine("go infinite\n").back().starts_with("bestmove "));
}

TEST_CASE("a short count answers before whatever follows it", "[console][threads]") {
    CHECK(engine("go perft 6\nisready\ngo perft 5\nstop\ngo perft 4\nquit\n") ==
          Words{"nodes 4020960", "readyok", "nodes 473256", "nodes 55080"});
}

TEST_CASE("a long count can be ended, and only readyok overtakes it", "[console][threads]") {
    const std::string command = GENERATE("stop", "quit");
    CHECK(engine("go perft 9\nquery p1turn\ngo perft 1\nisready\n" + command + "\n") ==
          Words{"readyok", "info string go perft was stopped", "response true", "nodes 81"});
}

TEST_CASE("an engine that cannot write reads no further", "[console][threads]") {
    std::istringstream in("go infinite\nisready\nunread\n");
    std::ostream nowhere(nullptr);
    run_engine(in, nowhere);
    std::string rest;
    in >> rest;
    CHECK(rest == "unread");
}
