// Files that release 1 really wrote, opened by today's executable.
#include "support/catch.hpp"
#include "support/running_game.hpp"

#include <csignal>
#include <thread>

using namespace ttt::test;
namespace fs = std::filesystem;

TEST_CASE("release 1's newest game is continued, with or without a leftover log", "[files]") {
    const auto [folder, game] =
        GENERATE(std::pair("closed", "game classic X\nmove X 9\n"),
                 std::pair("killed", "game ultimate X\nmove X 55\nmove O 51\n"),
                 std::pair("killed-at-first-run", "game classic O\nmove O 7\n"));
    const Home home;
    fs::create_directories(home.games().parent_path());
    fs::copy(fs::path(TTT_SOURCE_DIR "/tests/fixtures/release-1") / folder,
             home.games().parent_path());
    const Finished finished = home.run({"--terminal", "--continue"});
    CHECK(contains(finished.out, game));
    CHECK(finished.errors.empty());
}

TEST_CASE("an upgrade that is killed halfway loses nothing, and is finished by the next run",
          "[files]") {
    const Home home;
    const fs::path folder = home.games().parent_path();
    const fs::path original = home.folder / "original.db";
    fs::copy(TTT_SOURCE_DIR "/tests/fixtures/release-1/closed/games.db", original);
    const auto ask = [](const fs::path& file, const char* query) {
        return run({"sqlite3", file, query}).out;
    };
    // So many that each step takes long enough to be caught.
    ask(original, "WITH copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 1500) "
                  "INSERT INTO games SELECT NULL, revision, saved_at - n, state, rules, opponent, "
                  "letter, opener, first, moves, result, wins, draws, losses, assisted, "
                  "practice_from FROM games, copies WHERE state = 'finished'");
    const char* summary = "SELECT count(*), total(length(moves)), total(saved_at) FROM games";

    int caught = 0;
    for (int round = 0; round < repeats(4, 40); ++round) {
        fs::remove_all(folder);
        fs::create_directories(folder);
        fs::copy(original, home.games());
        {
            Process game({TTT_EXECUTABLE, "--terminal"}, home.environment());
            const fs::path journal = folder / "games.db-journal";
            REQUIRE(eventually([&] { return fs::exists(journal); }));
            std::this_thread::sleep_for(std::chrono::milliseconds(round * 5));
            game.signal(SIGKILL);
            game.finish();
            caught += fs::exists(journal) ? 1 : 0;
        }
        const Finished next = home.run({"--terminal", "--puzzle", "c2fbf"}, "3\n1\n6\n");
        CHECK((contains(next.out, "puzzle c2fbf solved") && next.errors.empty()));
        CHECK(ask(home.games(), summary) == ask(original, summary));
        CHECK(ask(home.games(), "SELECT value FROM progress WHERE item = 'puzzle/c2fbf'") ==
              "done\n");
    }
    CHECK(caught > 0);
}
