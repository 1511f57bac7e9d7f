// Puzzles solved and lessons done, through all that can happen to games.db.
#include "database/schema.hpp"
#include "support/copy.hpp"

using namespace ttt;
using namespace ttt::test;
namespace fs = std::filesystem;

namespace {

const Facts some{{PlayerId{1}, Topic::puzzle, "c2fbf"},
                 {PlayerId{2}, Topic::mistake, "'); DROP TABLE games; --", "3 5 9"}};

Facts facts_in(const TempFolder& folder) {
    return Copy(folder.path()).store.progress().facts();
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

TEST_CASE("a copy that has not heard of it does not un-solve what another solved", "[store]") {
    const TempFolder folder;
    Copy earlier(folder.path());
    const Fact mended{some[1].player, some[1].topic, some[1].item};
    keep(folder, {mended});
    earlier.store.keep(some[1]);
    CHECK(facts_in(folder) == Facts{mended});
    earlier.refresh();
    CHECK(earlier.store.progress().has(mended));
}

TEST_CASE("progress made while the file is locked shows at once, and is saved later", "[store]") {
    const TempFolder folder;
    Copy copy(folder.path());
    keep(folder, {some[1]});
    sql::Connection other(folder / "games.db");
    other.run("BEGIN EXCLUSIVE");
    copy.store.keep(some[0]);
    copy.refresh();
    CHECK(copy.store.progress().facts() == some);
    other.run("ROLLBACK");
    copy.store.close();
    CHECK(facts_in(folder) == some);
}

TEST_CASE("progress is rescued from a damaged file", "[store]") {
    const TempFolder folder;
    keep(folder, some);
    Copy(folder.path()).start(RuleSet::classic, "5 1");
    write_file(folder / "games.db", read_file(folder / "games.db").replace(0, 100, 100, 'z'));
    CHECK(facts_in(folder) == some);
    CHECK(Copy(folder.path()).listed() == "5 1");
}

TEST_CASE("version 2 opens whole, and what was played in it counts as familiar", "[store]") {
    const TempFolder folder;
    fs::copy(TTT_SOURCE_DIR "/tests/fixtures/version-2/games.db", folder.path());
    Copy copy(folder.path());
    const PlayerId player = copy.store.playing().id;
    CHECK(facts_in(folder) ==
          Facts{{player, Topic::offer, "classic"}, {player, Topic::offer, "ultimate"}});
    CHECK(copy.listed().ends_with("|5|1 4 2 5 3"));
    CHECK(copy.saved().setup().level() == Level::expert);
    CHECK(copy.games().at(1).series == Series{{}, {1, 0, 0}});
    CHECK(sql::Connection(folder / "games.db").number("SELECT version FROM format") ==
          schema_version);
}
