// Files that release 2 really wrote, opened by today's executable; and the upgrade of both
// releases.
#include "support/catch.hpp"
#include "support/running_game.hpp"

#include <csignal>
#include <thread>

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
    CHECK(home.run({"players"}).out == "2 Ana\n1 Maria\n");
    CHECK(read_file(home.settings()) == read_file(fixtures / "settings.toml"));
}

TEST_CASE(
    "an upgrade or an import that is killed halfway is whole or absent, and can be done again",
    "[files]") {
    namespace fs = std::filesystem;
    const std::string release = GENERATE("release-1/closed", "release-2");
    const bool is_import = GENERATE(false, true);
    const Home home;
    const fs::path original = home.folder / "original.db";
    fs::copy(fs::path(TTT_SOURCE_DIR "/tests/fixtures") / release / "games.db", original);
    const auto ask = [](const fs::path& file, const std::string& query) {
        return run({"sqlite3", file, query}).out;
    };
    // So many that it takes long enough to be caught.
    ask(original,
        std::string("CREATE TEMP TABLE more AS WITH copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 "
                    "FROM copies WHERE n < 600) SELECT games.* FROM games, copies WHERE state = "
                    "'finished'; "
                    "UPDATE more SET id = NULL, saved_at = saved_at - rowid; ") +
            (release == "release-2" ? "UPDATE more SET game_id = rowid; " : "") +
            "INSERT INTO games SELECT * FROM more");
    const std::string summary =
        "SELECT count(*), total(length(moves)) FROM games WHERE state = 'finished'";
    const std::string whole = ask(original, summary);
    const Words options = is_import ? Words{"import", original} : Words{"players"};

    int caught = 0;
    for (int round = 0; round < repeats(4, 40); ++round) {
        fs::remove_all(home.games().parent_path());
        if (is_import) {
            home.run({"players"});
        } else {
            write_file(home.games(), read_file(original));
        }
        Words command = options;
        command.insert(command.begin(), TTT_EXECUTABLE);
        Process game(command, home.environment());
        // Every other time, just as the new file is being written.
        const fs::path draft = fs::path(home.games()) += ".unfinished";
        const auto limit = std::chrono::steady_clock::now() +
                           std::chrono::milliseconds(round % 2 == 0 ? 1000 : round * 10);
        while (!fs::exists(draft) && std::chrono::steady_clock::now() < limit) {
            std::this_thread::yield();
        }
        game.signal(SIGKILL);
        caught += game.finish() == 0 ? 0 : 1;
        const std::string left = ask(home.games(), summary);
        CHECK((left == whole || (is_import && left == "0|0.0\n")));
        const Finished next = home.run(options);
        CHECK((next.status == 0 && next.errors.empty()));
        CHECK(ask(home.games(), summary) == whole);
        CHECK(lines_of(home.run({"players"}).out).size() ==
              (release == "release-2" ? is_import ? 3 : 2 : 1));
    }
    CHECK(caught > 0);
}
