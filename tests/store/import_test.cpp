// Games and players on their way from one device to another.
#include "match/records.hpp"
#include "support/copy.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

struct OneDevice {
    /// Gives whoever is playing this name.
    void name(const std::string& name) {
        copy.store.keep(copy.store.players()[copy.store.playing().id].renamed(name));
    }
    void add(const std::string& name) {
        const Player player = Player{new_player_id()}.renamed(name);
        copy.store.keep(player);
        copy.store.choose_player(player.id);
    }
    void play(const char* moves, int times = 1) {
        for (; times > 0; --times) {
            copy.store.save(
                {{{RuleSet::classic, Level::easy, Mark::x, Opener::x, copy.store.playing()}},
                 game_of(RuleSet::classic, moves)});
        }
    }
    fs::path exported() {
        return copy.store.export_to(folder / "out.db").wait().notices.at(0).file;
    }

    /// As the command does it, or with "Keep apart" for every question.
    std::string import(const fs::path& file, bool joins = true) {
        std::variant<Import, Notice> read = copy.store.read_import(file).wait();
        if (const auto* problem = std::get_if<Notice>(&read)) {
            return to_text(problem->with_name());
        }
        auto& import = std::get<Import>(read);
        for (const Namesakes& pair : joins ? import.namesakes : std::vector<Namesakes>()) {
            import.join(pair);
        }
        Passage report;
        for (const Notice& notice : copy.store.take_in(import).wait().notices) {
            report.add(notice.with_name());
        }
        copy.refresh();
        return to_text(report);
    }

    TempFolder folder;
    Copy copy{folder.path()};
};

constexpr const char* won = "1 4 2 5 3";
constexpr const char* lost = "1 4 2 5 9 6";

struct TwoDevices {
    OneDevice here;
    OneDevice there;
};

} // namespace

TEST_CASE_METHOD(TwoDevices, "older games come in as older", "[store]") {
    there.play(lost);
    there.play("7");
    sql::Connection(there.folder / "games.db")
        .run("UPDATE games SET saved_at = saved_at - 100000000000");
    here.play(won, 5);
    here.play("9");
    CHECK(here.import(there.exported()) == "2 games are imported from out.db.");
    CHECK(records_of(here.copy.games())[RuleSet::classic].against[Level::easy].streak == 5);
    CHECK(to_digits(here.copy.saved().game.moves()) == "9");
    CHECK(here.import(there.folder / "out.db") == "Every game in out.db is here already.");
}

TEST_CASE_METHOD(TwoDevices, "a nameless player is never joined to a named one", "[store]") {
    there.name("Ana");
    there.play(won, 2);
    there.add("Mia");
    here.play(won);
    CHECK(here.import(there.exported()) ==
          "2 games are imported from out.db. 2 players are added.");
    CHECK(here.copy.players() == "1 |2 Ana|0 Mia");
    CHECK(here.copy.store.playing().name.empty());
    there.import(here.exported());
    CHECK(there.copy.players() == "1 |2 Ana|0 Mia");
}

TEST_CASE_METHOD(TwoDevices, "equal names are joined if so answered, and asked about once",
                 "[store]") {
    const auto [theirs, joins, players] =
        GENERATE(table<const char*, bool, const char*>({{"émile", true, "3 Émile"},
                                                        {"Émile", false, "Émile|"},
                                                        {"Emile", true, "2 Emile|1 Émile"}}));
    there.name(theirs);
    there.play(won, 2);
    here.name("Émile");
    here.copy.store.keep(
        Player{here.copy.store.playing().id, Role::player, "Émile", current_date() + 1h});
    here.play(won);
    const fs::path file = there.exported();
    here.import(file, joins);
    CHECK(contains(here.copy.players(), players));
    CHECK(std::get<Import>(here.copy.store.read_import(file).wait()).namesakes.empty());
}

TEST_CASE_METHOD(TwoDevices, "a rename on one device splits nobody", "[store]") {
    there.name("Mia");
    there.play(won);
    here.name("Mia");
    here.play(lost);
    const fs::path backup = there.exported();
    here.import(backup);
    here.copy.store.keep(
        Player{here.copy.store.playing().id, Role::player, "Maria", current_date() + 1s});
    there.play(won);
    there.import(here.exported());
    here.import(there.exported());
    here.import(backup);
    CHECK((here.copy.players() == "3 Maria" && there.copy.players() == "3 Maria"));
}

TEST_CASE_METHOD(TwoDevices, "progress goes with an export, and what is done stays done",
                 "[store]") {
    there.copy.store.keep({there.copy.store.playing().id, Topic::puzzle, "c2fbf"});
    there.copy.store.keep({there.copy.store.playing().id, Topic::mistake, "7", "3 5 9"});
    here.copy.store.keep({here.copy.store.playing().id, Topic::mistake, "7"});
    CHECK(contains(here.import(there.exported()), "Progress in puzzles and lessons is added."));
    const Profile profile = here.copy.store.profile();
    CHECK((profile.has(Topic::puzzle, "c2fbf") && profile.value(Topic::mistake, "7") == "done"));
}

TEST_CASE_METHOD(TwoDevices, "a file that is not whole, or not ours, changes nothing", "[store]") {
    there.play(won, 300);
    const fs::path file = there.exported();
    const std::string kind = GENERATE("half", "cut", "foreign", "foreign games", "newer", "text");
    std::string cause = "holds no games";
    if (kind == "half" || kind == "cut") {
        fs::resize_file(file, kind == "cut" ? file_size(file) - 10 : file_size(file) / 8192 * 4096);
        cause = "damaged or incomplete, so nothing is imported";
    } else if (kind == "newer") {
        sql::Connection(file).run("PRAGMA user_version = 5");
        cause = "newer version";
    } else if (kind == "text") {
        write_file(file, "classic-x-519");
    } else {
        fs::remove(file);
        sql::Connection(file).run(
            std::string("CREATE TABLE ") + (kind == "foreign" ? "logins" : "games") +
            " (id INTEGER PRIMARY KEY, site, user, password); PRAGMA user_version = 9");
    }
    const std::string before = read_file(here.folder / "games.db");
    CAPTURE(kind);
    CHECK(contains(here.import(file), cause));
    CHECK((read_file(here.folder / "games.db") == before));
}

TEST_CASE_METHOD(TwoDevices, "an import says what it could not take", "[store]") {
    there.play(won, 3);
    const fs::path file = there.exported();
    sql::Connection(file).run("UPDATE games SET rules = 'chess' WHERE id < 3");
    CHECK(here.import(file) == "1 game is imported from out.db. 2 games or other records are left "
                               "out, because they cannot be read.");
}

TEST_CASE_METHOD(TwoDevices, "an import that cannot be saved takes nothing, then or later",
                 "[store]") {
    there.play(won);
    const fs::path file = there.exported();
    sql::Connection other(here.folder / "games.db");
    other.run("BEGIN IMMEDIATE");
    CHECK(contains(here.import(file), "Nothing is imported"));
    other.run("COMMIT");
    here.play("5");
    CHECK(here.copy.listed() == "5");
}

TEST_CASE_METHOD(TwoDevices, "an export with nothing in it is accepted", "[store]") {
    CHECK(here.import(there.exported()) == "No game is imported from out.db.");
    CHECK(here.copy.players() == "0 ");
}

TEST_CASE_METHOD(TwoDevices, "an abandoned game stays so, straight from release 1 or exported",
                 "[store]") {
    there.import(TTT_SOURCE_DIR "/tests/fixtures/release-1/killed/games.db");
    here.import(there.exported());
    for (OneDevice* device : {&here, &there}) {
        CHECK(device->copy.games().size() == 14);
        CHECK(std::ranges::count(device->copy.games(), GameStatus::abandoned,
                                 &GameRecord::status) == 1);
    }
}

TEST_CASE_METHOD(TwoDevices, "a removed player is in no export, and no backup brings them back",
                 "[store]") {
    here.name("Ana");
    const Person ana = here.copy.store.playing();
    here.add("Zebedee");
    const Person zebedee = here.copy.store.playing();
    here.play("7 4 8 5 9");
    here.copy.store.keep({zebedee.id, Topic::puzzle, "c2fbf"});
    here.copy.store.save(
        {{{RuleSet::classic, zebedee, Mark::x, Opener::x, ana}}, game_of(RuleSet::classic, won)});
    const fs::path backup = here.exported();
    here.copy.store.keep(Player{zebedee.id}.removed());

    CHECK(here.import(backup) ==
          "No game is imported from out.db. 1 game is left out, because its player was removed.");
    CHECK((here.copy.players() == "0 Ana" && here.copy.listed() == won));
    CHECK(here.copy.store.playing() == ana);
    const fs::path later = here.exported();
    for (const fs::path& file : {later, here.folder / "games.db"}) {
        for (const char* trace : {"Zebedee", "7 4 8 5 9", "c2fbf"}) {
            CHECK_FALSE(contains(read_file(file), trace));
        }
    }
    CHECK(sql::Connection(later).number("SELECT count(*) FROM players") == 1);
}

TEST_CASE_METHOD(TwoDevices, "another device's removal deletes nothing here", "[store]") {
    here.name("Ana");
    here.play(won);
    there.import(here.exported());
    there.copy.store.keep(there.copy.store.players().named("Ana")->removed());
    here.import(there.folder / "games.db");
    CHECK(here.copy.players() == "1 Ana");
}

TEST_CASE_METHOD(TwoDevices, "an import removes nobody, whomever the other device has joined",
                 "[store]") {
    // Either may have the lower id.
    for (int round = 0; round < 6; ++round) {
        const std::string name = "Anna " + std::to_string(round);
        there.add(name);
        there.play(won);
        here.add(name);
        here.play(lost, 2);
        here.import(there.exported(), false);
        here.copy.store.keep(Player{there.copy.store.playing().id}.removed());
        there.import(here.exported());
        here.import(there.exported());
        CHECK(contains(here.copy.players(), "3 " + name));
    }
}

TEST_CASE_METHOD(TwoDevices, "an old game in an unknown state is counted as left out", "[store]") {
    const fs::path file = there.folder / "old.db";
    fs::copy(TTT_SOURCE_DIR "/tests/fixtures/release-2/export.db", file);
    sql::Connection(file).run("UPDATE games SET state = 'paused' WHERE id = 4");
    CHECK(contains(here.import(file), "1 game or other record is left out"));
}
