// Files that release 2 really wrote, opened by today's executable.
#include "support/catch.hpp"
#include "support/running_game.hpp"

using namespace ttt::test;

TEST_CASE("release 2's player goes on with their game and their lessons", "[files]") {
    const Home home;
    const std::filesystem::path fixtures = TTT_SOURCE_DIR "/tests/fixtures/release-2";
    write_file(home.games(), read_file(fixtures / "games.db"));
    write_file(home.settings(), read_file(fixtures / "settings.toml"));
    const Finished continued = home.run({"--terminal", "--continue"});
    CHECK(contains(continued.out, "game vanishing X\nmove X 5\nmove O 1\n"));
    CHECK(continued.errors.empty());
    CHECK(contains(home.run({"--terminal", "--learn"}).out, "lesson classic-block started"));
    CHECK(read_file(home.settings()) == read_file(fixtures / "settings.toml"));
}
