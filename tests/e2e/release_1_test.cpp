// Files that release 1 really wrote, opened by today's executable.
#include "support/catch.hpp"
#include "support/running_game.hpp"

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
