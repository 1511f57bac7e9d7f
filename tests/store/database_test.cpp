// Files of release 1, backups, and damage.
#include "database/schema.hpp"
#include "match/records.hpp"
#include "support/copy.hpp"
#include "support/positions.hpp"

#include <thread>

using namespace ttt;
using namespace ttt::test;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t page_size = 4096;
const fs::path release_1 = TTT_SOURCE_DIR "/tests/fixtures/release-1";

/// What the fixtures `closed` and `killed` both hold, after their newest games.
const std::string older_games =
    "1 2|1 9 7 4 3 2 5|1 4 2 5 3|55 51|31 17 71 13 35 57 74 45 51 15 59 93 39 95 55 97 77|"
    "7 5 3 8 2 1|7 1 4 2 5 9 6|5 7|7 5 8 1 9|1 5 2 3 4 7|5 1|1 4 2 5 3";

struct OldFiles {
    void put(const char* fixture) const {
        fs::copy(release_1 / fixture, fs::is_directory(release_1 / fixture) ? path : file,
                 fs::copy_options::overwrite_existing | fs::copy_options::recursive);
        fs::remove(path / "settings.toml");
    }

    /// Enough to fill some twenty pages.
    void put_long_games(int count) const {
        sql::Connection connection(file);
        Random random(Seed{1});
        Upgrade upgrade;
        for (int game = 0; game < count; ++game) {
            upgrade.archive.merge({.series = {{RuleSet::ultimate}},
                                   .game = random_game(RuleSet::ultimate, random),
                                   .saved_at = Date(std::chrono::milliseconds(game + 1))});
        }
        create_tables(connection, upgrade);
    }

    std::size_t start_of(const std::string& name) const {
        const std::int64_t page = sql::Connection(file).number(
            "SELECT rootpage FROM sqlite_schema WHERE name = '" + name + "'");
        return static_cast<std::size_t>(page - 1) * page_size;
    }

    void overwrite(std::size_t start, std::size_t length) const {
        write_file(file, read_file(file).replace(start, length, length, 'z'));
    }

    TempFolder temporary;
    fs::path path = temporary.path();
    fs::path file = path / "games.db";
};

} // namespace

TEST_CASE_METHOD(OldFiles,
                 "release 1's games open whole, with or without its log, and become one file",
                 "[store]") {
    const auto [fixture, games] =
        GENERATE(table<const char*, std::string>({{"closed", "9|" + older_games},
                                                  {"killed", "55 51|9 5 3 1 6|" + older_games},
                                                  {"killed-at-first-run", "7|1 4 2 5 3"}}));
    put(fixture);
    Copy copy(path);
    CHECK(copy.listed() == games);
    CHECK(copy.said().empty());
    CHECK(files_in(path) == "games.db");
    CHECK(sql::Connection(file).number("SELECT journal_mode = 'delete' FROM pragma_journal_mode") ==
          1);
}

TEST_CASE_METHOD(OldFiles, "release 1's seats, scores, help and results mean what they did",
                 "[store]") {
    put("with-score.db");
    Copy copy(path);
    const GameRecord saved = copy.saved();
    CHECK(saved.series == Series{{RuleSet::misere}, {0, 0, 1}});
    CHECK(saved.game.first() == Mark::o);
    CHECK(to_digits(saved.game.moves()) == "5 1");
    CHECK(saved.started_at.time_since_epoch().count() == 1798193853578);

    const Records records = records_of(copy.games());
    // It was won with help, which earns no star.
    const Tally& against_easy = records[RuleSet::classic].against[Level::easy];
    CHECK((against_easy.score.wins == 1 && against_easy.stars() == 0));
    CHECK(records[RuleSet::classic].recent.at(0).result == Result{Outcome::draw, Ending::draw});
    CHECK(records[RuleSet::vanishing].against[Level::master].score == Score{0, 0, 1});
    CHECK(records[RuleSet::ultimate].recent.at(0).game.length() == 17);
}

TEST_CASE_METHOD(OldFiles, "two devices give release 1's games the same ids", "[store]") {
    const OldFiles other;
    put("closed");
    other.put("closed");
    Copy copy(path);
    CHECK(copy.games() == Copy(other.path).games());
    // The game that release 1 replaced is listed, but not offered.
    CHECK(copy.saved().game.length() == 1);
    CHECK(copy.unfinished().size() == 5);
}

TEST_CASE_METHOD(OldFiles, "a game that release 1 saved in the future is not offered first",
                 "[store]") {
    put("closed");
    sql::Connection(file).run("UPDATE games SET saved_at = saved_at - 1000000000; "
                              "UPDATE games SET saved_at = 9000000000000 WHERE id = 2");
    CHECK(to_digits(Copy(path).saved().game.moves()) == "9");
}

TEST_CASE_METHOD(OldFiles, "a backup survives being put beside another file's leftover log",
                 "[store]") {
    const bool is_release_1s = GENERATE(false, true);
    const OldFiles backup;
    backup.put("with-score.db");
    if (!is_release_1s) {
        Copy(backup.path).start(RuleSet::classic, "3 6");
    }
    put(GENERATE("killed", "killed-at-first-run"));
    write_file(file, read_file(backup.file));

    const Games restored = Copy(path).games();
    for (const GameRecord& game : Copy(backup.path).games()) {
        CHECK(std::ranges::count(restored, game) == 1);
    }
}

TEST_CASE_METHOD(OldFiles, "a backup survives being put beside the journal of a killed save",
                 "[store]") {
    const OldFiles other;
    other.put_long_games(50);
    sql::Connection killed(other.file);
    // With no waiting for the disk, the journal is complete from the start.
    killed.run("PRAGMA synchronous = OFF; BEGIN; UPDATE games SET assisted = 1");
    Copy(path).start(RuleSet::classic, "3 6");
    fs::copy_file(other.path / "games.db-journal", path / "games.db-journal");
    CHECK(contains(Copy(path).listed(), "3 6"));
}

TEST_CASE_METHOD(OldFiles,
                 "a sound file that is not as expected is left alone, and the cause named",
                 "[store]") {
    put("closed");
    if (GENERATE(false, true)) {
        Copy(path).games();
    }
    sql::Connection(file).run("ALTER TABLE games RENAME moves TO plies");
    const std::string before = read_file(file);
    Copy copy(path);
    copy.start(RuleSet::classic, "3 6");
    CHECK(contains(copy.said(), "no such column: moves"));
    CHECK((read_file(file) == before));
    CHECK(files_in(path) == "games.db");

    sql::Connection(file).run("ALTER TABLE games RENAME plies TO moves");
    CHECK(copy.comes_to_say("now saved"));
    CHECK(Copy(path).listed() == "3 6|9|" + older_games);
}

TEST_CASE_METHOD(OldFiles, "an upgrade that fails halfway leaves the earlier version whole",
                 "[store]") {
    put("closed");
    sql::Connection(file).run("CREATE TABLE players (in_the_way)");
    CHECK(contains(Copy(path).said(), "players"));
    CHECK(sql::Connection(file).number("SELECT count(*) FROM pragma_table_info('games')") == 16);
    sql::Connection(file).run("DROP TABLE players");
    CHECK(Copy(path).listed() == "9|" + older_games);
}

TEST_CASE_METHOD(OldFiles, "a lost header, index or parent page costs no game", "[store]") {
    put_long_games(300);
    const Games games = Copy(path).games();
    const std::string part = GENERATE("header", "games", "games_in_use", "games_by_game_id");
    overwrite(part == "header" ? 0 : start_of(part), page_size);
    const std::string damaged = read_file(file);

    Copy copy(path);
    CHECK((copy.games() == games));
    CHECK(contains(copy.said(),
                   "300 games were rescued. The damaged file is kept as games.db.damaged-1"));
    CHECK((read_file(path / "games.db.damaged-1") == damaged));
    CHECK(Copy(path).said().empty());
}

TEST_CASE_METHOD(OldFiles, "a file cut short costs only the games in the part that is gone",
                 "[store]") {
    put_long_games(300);
    const Games games = Copy(path).games();
    const std::size_t cut = GENERATE(1U, 100U, 1024U, 4096U, 9000U);
    fs::resize_file(file, fs::file_size(file) - cut);

    Copy copy(path);
    const Games rescued = copy.games();
    CAPTURE(cut);
    // No row is shorter than this.
    CHECK(rescued.size() + 1 + cut / 120 >= games.size());
    CHECK(contains(copy.said(), std::to_string(rescued.size()) + " games were rescued"));
    for (const GameRecord& game : rescued) {
        EXPECT(std::ranges::count(games, game.game, &GameRecord::game) == 1);
    }
}

TEST_CASE_METHOD(OldFiles, "release 1's damaged file gives up its games, and those in its log",
                 "[store]") {
    const auto [fixture, newest] =
        GENERATE(std::pair("closed", "9|"), std::pair("killed", "55 51|9 5 3 1 6|"));
    put(fixture);
    overwrite(0, 100);
    CHECK(Copy(path).listed() == newest + older_games);
}

TEST_CASE_METHOD(OldFiles, "games that were cleared do not come back in a rescue", "[store]") {
    put_long_games(300);
    Copy(path).store.clear_records();
    overwrite(0, 100);
    CHECK(Copy(path).listed().empty());
}

TEST_CASE_METHOD(OldFiles, "two copies that meet damage together lose nothing", "[store]") {
    put_long_games(300);
    Copy early(path);
    Table under_way = early.start(RuleSet::classic, "7");
    overwrite(start_of("games_in_use"), page_size);
    {
        Copy one(path, Worker::Mode::background);
        Copy two(path, Worker::Mode::background);
        one.start(RuleSet::classic, "1");
        two.start(RuleSet::classic, "2");
        Copy::play(under_way, "8");
        CHECK(eventually([&] {
            early.store.poll();
            return !one.store.is_saving() && !two.store.is_saving() && !early.store.is_saving();
        }));
    }
    CHECK(Copy(path).games().size() == 303);
    CHECK(files_in(path) == "games.db games.db.damaged-1");
}

TEST_CASE_METHOD(OldFiles, "random damage never crashes, and harms only games near it", "[store]") {
    put_long_games(300);
    const std::string sound = read_file(file);
    Random random(Seed{2});
    for (int round = 0; round < repeats(8, 1000); ++round) {
        const OldFiles folder;
        std::string damaged = sound;
        const std::size_t start = page_size + random.below(sound.size() - page_size - 40);
        for (std::size_t at = start; at < start + 40; ++at) {
            damaged[at] = static_cast<char>(random.next());
        }
        write_file(folder.file, damaged);
        CAPTURE(round, start);
        CHECK(Copy(folder.path).games().size() >= 270);
    }
}

TEST_CASE_METHOD(OldFiles, "a journal that a kill cut short is cleared away", "[store]") {
    Copy(path).start(RuleSet::classic, "3 6");
    write_file(path / "games.db-journal", std::string(512, '\0'));
    CHECK(Copy(path).listed() == "3 6");
    CHECK(files_in(path) == "games.db");
}
