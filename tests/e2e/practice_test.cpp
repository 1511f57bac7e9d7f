// Puzzles and lessons through the real executable.
#include "support/catch.hpp"
#include "support/running_game.hpp"

using namespace ttt::test;

TEST_CASE("puzzles lists a line for each, and an unknown one is named", "[command-line]") {
    const Home home;
    const Finished listed = home.run({"puzzles", "--rules", "misere"});
    CHECK(contains(listed.out, "\nmfcc8 save - 7 4 1\n"));
    CHECK(!contains(listed.out, "c2fbf"));
    const Finished unknown = home.run({"--puzzle", "zz99"});
    CHECK((unknown.status == 2 && contains(unknown.errors, "\"zz99\"")));
}

TEST_CASE("the terminal plays a puzzle with a miss and hints, and stores no game",
          "[command-line]") {
    const Home home;
    const std::string out =
        home.run({"--terminal", "--puzzle", "C2FBF"}, "1\nhint\nhint\nhint\n3\n1\n6\nno\n").out;
    for (const char* part :
         {"puzzle c2fbf started", "puzzle c2fbf missed", "X plays 3.", "The move is taken back.",
          "two threats at once", "Look in the bottom row.", "hint 3", "puzzle c2fbf solved"}) {
        CHECK(contains(out, part));
    }
    CHECK(run({"sqlite3", home.games(), "SELECT count(*) FROM games"}).out == "0\n");
}

TEST_CASE("the terminal goes on with the next lesson, and mends a lost game", "[command-line]") {
    const Home home;
    CHECK(contains(home.run({"--terminal", "--learn"}, "9\n").out, "lesson classic-line done"));
    CHECK(contains(home.run({"--terminal", "--learn"}).out, "lesson classic-block started"));

    home.run({"--terminal", "--opponent", "master", "--letter", "o", "--moves", "1 9 7 4 3 2 5"});
    const std::string out = home.run({"--terminal", "--puzzle", "mistakes"}, "5\n").out;
    CHECK((contains(out, "Solved!") && contains(out, "No mistake from your games of Classic")));
}

TEST_CASE("the terminal offers lessons once, and never to a script with a seed", "[command-line]") {
    const Home home;
    CHECK_FALSE(
        contains(home.run({"--terminal", "--rules", "ultimate", "--seed", "1"}).out, "--learn"));
    CHECK(contains(home.run({"--terminal", "--rules", "ultimate"}).out, "--learn"));
    CHECK_FALSE(contains(home.run({"--terminal", "--rules", "ultimate"}).out, "--learn"));
}

TEST_CASE("today's puzzle goes by the local date", "[command-line]") {
    const auto started = [](const char* zone) {
        return lines_of(Home().run({"--terminal", "--puzzle", "today"}, "", {{"TZ", zone}}).out);
    };
    // Twenty-six hours apart, so never on the same date.
    CHECK(started("EAST-14") != started("WEST12"));
}
