// What release 2 really wrote, where a name stood for a player.
#include "match/records.hpp"
#include "support/copy.hpp"

using namespace ttt;
using namespace ttt::test;
namespace fs = std::filesystem;

namespace {

struct Release2 {
    explicit Release2(const char* fixture = "games.db") {
        fs::copy(fs::path(TTT_SOURCE_DIR "/tests/fixtures/release-2") / fixture, file);
    }

    TempFolder folder;
    fs::path file = folder / "games.db";
};

} // namespace

TEST_CASE_METHOD(Release2, "release 2's players, progress, match and games by link open whole",
                 "[store]") {
    Copy copy(folder.path());
    CHECK(copy.listed() ==
          "5 1|2 3 8 5 4 7|9 5 7|7 1 8 2 9|5|1 4 2 3|7 6 8 4 9|5 1|1 4 2 5 3|1 4 2 5 3");
    CHECK(copy.players() == "2 Ana|1 Maria");
    CHECK(copy.said().empty());
    CHECK(files_in(folder.path()) == "games.db");

    const Profile maria = copy.store.profile();
    CHECK(copy.store.playing().name == "Maria");
    CHECK(maria.value(Topic::mistake, "8156156329735115813") == "2 5 9 6 7");
    CHECK((maria.has(Topic::lesson, "classic-line") && !maria.has(Topic::puzzle, "c2fbf")));
    const Profile ana{maria.progress, copy.store.players().named("Ana")->id};
    CHECK((ana.has(Topic::puzzle, "c2fbf") && ana.has(Topic::day, "2026-12-31")));
    CHECK(maria.progress.facts().size() == 8);

    const Games waiting = unfinished_games_of(ana.player, copy.store.games_in_use());
    REQUIRE(waiting.size() == 4);
    const GameRecord& match = waiting[1];
    CHECK((match.series.best_of == 3 && match.series.score == Score{1, 0, 1}));
    CHECK((match.setup().name(Mark::x) == "Ana" && match.setup().name(Mark::o) == "Maria"));
    CHECK((waiting[3].awaits_friend() && waiting[3].has_private_id));
    const std::vector<Rivalry> rivalries = rivalries_of(copy.games());
    CHECK((rivalries.size() == 1 && rivalries[0].games == Score{1, 0, 1}));
}

TEST_CASE_METHOD(Release2, "a file and its export, upgraded apart, have the same games and players",
                 "[store]") {
    const Release2 exported("export.db");
    Copy copy(folder.path());
    for (const fs::path& other :
         {exported.file, fs::path(TTT_SOURCE_DIR "/tests/fixtures/release-2/games.db")}) {
        const Import import = std::get<Import>(copy.store.read_import(other).wait());
        CHECK(import.namesakes.empty());
        const Exchanged done = copy.store.take_in(import).wait();
        CHECK((done.notices.size() == 1 &&
               done.notices[0].message.sentence() == notice::nothing_new));
    }
    CHECK(Copy(exported.folder.path()).listed() == copy.listed());
}

TEST_CASE_METHOD(Release2, "a name that was used again does not take the games of whoever had it",
                 "[store]") {
    sql::Connection(file).run("INSERT INTO progress VALUES (NULL, 'Mia+', 'name', 'Mia');"
                              "UPDATE games SET started_at = started_at + 1000000 WHERE id = 2");
    const Games games = Copy(folder.path()).games();
    CHECK(games.at(8).setup().name(Mark::o) == "Mia");
    CHECK(games.at(9).setup().name(Mark::o) == "Maria");
}

TEST_CASE_METHOD(Release2, "someone who had left the list is back, and a stranger's rows are gone",
                 "[store]") {
    sql::Connection(file).run("UPDATE progress SET value = '' WHERE value = 'Maria';"
                              "INSERT INTO progress VALUES (NULL, 'bank', 'me', 'secret')");
    CHECK(Copy(folder.path()).players() == "2 Ana|1 Mia");
    CHECK_FALSE(contains(read_file(file), "secret"));
}

TEST_CASE_METHOD(Release2, "an old game that makes no sense stays in the file", "[store]") {
    sql::Connection(file).run("UPDATE games SET rules = 'chess' WHERE id = 4");
    CHECK(Copy(folder.path()).games().size() == 9);
    CHECK(sql::Connection(file).number("SELECT id FROM unread_games WHERE rules = 'chess'") == 4);
}

TEST_CASE_METHOD(Release2, "release 2's damaged file gives up its players too", "[store]") {
    write_file(file, read_file(file).replace(0, 100, 100, 'z'));
    Copy copy(folder.path());
    CHECK((copy.games().size() == 10 && copy.players() == "2 Ana|1 Maria"));
}

TEST_CASE_METHOD(Release2, "someone whom release 2 gave another's games does not get their id too",
                 "[store]") {
    const Release2 bens;
    sql::Connection(bens.file).run("UPDATE games SET revision = 1 WHERE id != 8;"
                                   "UPDATE progress SET value = 'Ben' WHERE value = 'Ana'");
    CHECK(Copy(bens.folder.path()).store.players().named("Ben")->id !=
          Copy(folder.path()).store.players().named("Ana")->id);
}
