// Puzzles solved and lessons done, through all that can happen to games.db.
#include "store/schema.hpp"
#include "support/copy.hpp"

using namespace ttt;
using namespace ttt::test;
namespace fs = std::filesystem;

namespace {

const Facts some{{"", "puzzle/c2fbf"}, {"Žofia'); DROP TABLE games; --", "mistake/-7", "3 5 9"}};

Facts facts_in(const TempFolder& folder) {
    Copy copy(folder.path());
    copy.store.wait();
    return copy.store.progress().facts();
}

void keep(const TempFolder& folder, const Facts& facts) {
    Copy copy(folder.path());
    for (const Fact& fact : facts) {
        copy.store.keep(fact);
    }
}

} // namespace

TEST_CASE("progress is kept beside another copy's, and outlasts clearing the records", "[store]") {
    const TempFolder folder;
    Copy earlier(folder.path());
    keep(folder, {some[0]});
    earlier.store.keep(some[1]);
    earlier.store.clear_records();
    CHECK(facts_in(folder) == some);
}

TEST_CASE("progress made while the file is locked shows at once, and is saved later", "[store]") {
    const TempFolder folder;
    Copy copy(folder.path());
    sql::Connection other(folder / "games.db");
    other.run("BEGIN EXCLUSIVE");
    copy.store.keep(some[0]);
    copy.store.refresh();
    copy.store.wait();
    CHECK(copy.store.progress().knows(some[0]));
    other.run("ROLLBACK");
    copy.store.close();
    CHECK(facts_in(folder) == Facts{some[0]});
}

TEST_CASE("progress is rescued from a damaged file", "[store]") {
    const TempFolder folder;
    keep(folder, some);
    Copy(folder.path()).start(RuleSet::classic, "5 1");
    write_file(folder / "games.db", read_file(folder / "games.db").replace(0, 100, 100, 'z'));
    CHECK(facts_in(folder) == some);
    CHECK(Copy(folder.path()).listed() == "5 1");
}

TEST_CASE("progress goes with an export, and an import overwrites none", "[store]") {
    const TempFolder theirs;
    const TempFolder ours;
    keep(theirs, some);
    const Fact mended{some[1].player, some[1].item};
    keep(ours, {mended});
    REQUIRE(Copy(theirs.path()).store.export_to(theirs / "out.db").wait().succeeded);
    const Exchanged done = Copy(ours.path()).store.import_from(theirs / "out.db").wait();
    CHECK(contains(to_text(done.notice.with_name()), "puzzles and lessons in out.db are imported"));
    CHECK(facts_in(ours) == Facts{some[0], mended});
}

TEST_CASE("version 2 opens whole, and what was played in it counts as familiar", "[store]") {
    const TempFolder folder;
    fs::copy(TTT_SOURCE_DIR "/tests/fixtures/version-2/games.db", folder.path());
    CHECK(facts_in(folder) == Facts{{"", "offer/classic"}, {"", "offer/ultimate"}});
    Copy copy(folder.path());
    CHECK(copy.listed().ends_with("|5|1 4 2 5 3"));
    CHECK(copy.saved().setup().level() == Level::expert);
    CHECK(copy.games().at(1).series == Series{{}, {1, 0, 0}});
    CHECK(sql::Connection(folder / "games.db").number("SELECT version FROM format") ==
          schema_version);
}
