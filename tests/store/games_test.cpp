#include "match/records.hpp"
#include "support/copy.hpp"
#include "support/positions.hpp"

using namespace ttt;
using namespace ttt::test;
namespace fs = std::filesystem;

namespace {

struct Folder {
    Score score() const {
        return records_of(Copy(path).games())[RuleSet::classic].two_players.score;
    }

    TempFolder temporary;
    fs::path path = temporary / "tictactoe";
    fs::path file = path / "games.db";
    Copy copy{path};
};

} // namespace

TEST_CASE_METHOD(Folder, "a game is saved whole at every change, in one file", "[store]") {
    const Person first{PlayerId{1}, "山田"};
    const Person second{PlayerId{2}, "Žofia'); --"};
    for (const Person& person : {first, second}) {
        copy.store.keep(Player{person.id, Role::player, person.name});
    }
    const ttt::Setup setup{RuleSet::misere, second, Mark::o, Opener::o, first};
    Table table(copy.services(), Series{setup, {1, 2, 3}});
    Copy::play(table, "5 1");
    table.send(command::Undo{});
    GameRecord saved = Copy(path).saved();
    saved.saved_at = {};
    CHECK(saved == table.referee().record());
    CHECK(table.referee().record().assisted);
    CHECK(files_in(path) == "games.db");

    Copy later(path);
    Table resumed = later.resume();
    Copy::play(resumed, "1");
    CHECK(copy.listed() == "5 1");
    CHECK(copy.saved().id == table.referee().record().id);
    CHECK(copy.said().empty());
}

TEST_CASE_METHOD(Folder, "a finished game stays, whatever is done after it", "[store]") {
    Table table = copy.start(RuleSet::classic, "1 4 2 5 9 6");
    table.send(command::Undo{});
    CHECK(copy.listed() == "1 4 2 5 9|1 4 2 5 9 6");
    table.send(command::Redo{});
    CHECK(copy.listed() == "1 4 2 5 9 6");
    table.send(command::Undo{});
    table.send(command::Restart{});
    CHECK(copy.listed() == "1 4 2 5 9 6");
    Copy::play(table, "1 4 2 5 9 6");
    CHECK(score() == Score{0, 0, 2});
}

TEST_CASE_METHOD(Folder, "a new game throws none away, and an empty board is never offered",
                 "[store]") {
    copy.start(RuleSet::classic, "7");
    copy.start(RuleSet::classic, "5");
    Table finished = copy.start(RuleSet::classic, "1 4 2 5 3");
    finished.send(command::Rematch{Mark::x});
    CHECK(copy.unfinished().size() == 2);
    CHECK(to_digits(copy.saved().game.moves()) == "5");

    Table practice(copy.services(), Series{}, practice_from(game_of(RuleSet::classic, "1 4")));
    Copy::play(practice, "9");
    CHECK(copy.listed() == "1 4 2 5 3|5|7");
    copy.store.clear_records();
    CHECK(copy.listed() == "5|7");
}

TEST_CASE_METHOD(Folder, "the clock does not decide which game is offered", "[store]") {
    Table first = copy.start(RuleSet::classic, "7");
    copy.start(RuleSet::classic, "5");
    sql::Connection(file).run(
        "UPDATE games SET saved_at = 4000000000000, started_at = 4000000000000 WHERE moves = '5'");
    copy.refresh();
    Copy::play(first, "1");
    CHECK(to_digits(Copy(path).saved().game.moves()) == "7 1");
}

TEST_CASE_METHOD(Folder, "a resigned game is a loss, and no longer offered", "[store]") {
    copy.start(RuleSet::classic, "7 1");
    copy.store.save(resigned(copy.saved()));
    CHECK(copy.unfinished().empty());
    CHECK(Copy(path).games().at(0).result == Result{Outcome::o_wins, Ending::resignation});
    CHECK(score() == Score{0, 0, 1});
}

TEST_CASE_METHOD(Folder, "two copies that continue the same game each keep their own ending",
                 "[store]") {
    Table first = copy.start(RuleSet::classic, "1 4 2 5");
    Copy two(path);
    Table second = two.resume();
    Copy::play(second, "9");
    Copy::play(first, "7 8");
    Copy::play(second, "6");
    Copy::play(first, "3");
    CHECK(copy.listed() == "1 4 2 5 7 8 3|1 4 2 5 9 6");
}

TEST_CASE_METHOD(Folder, "a save that meets a lock heals by itself, and nothing is kept twice",
                 "[store]") {
    const Worker::Mode mode = GENERATE(Worker::Mode::at_once, Worker::Mode::background);
    copy.start(RuleSet::classic, "7");
    sql::Connection other(file);
    other.run(GENERATE("BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"));
    Copy locked(path, mode);
    locked.start(RuleSet::classic, "1");
    Table resumed = locked.resume();
    Copy::play(resumed, "4 2 5 3");
    CHECK(locked.listed() == "1 4 2 5 3|7");
    CHECK(locked.comes_to_say("games.db, which another program has locked"));

    other.run("COMMIT");
    CHECK(locked.comes_to_say("Everything is now saved to games.db"));
    CHECK(copy.listed() == "1 4 2 5 3|7");
    CHECK(lines_of(locked.said()).size() == 2);
}

TEST_CASE_METHOD(Folder, "clearing that meets a lock is done later, before newer games",
                 "[store]") {
    Table old = copy.start(RuleSet::classic, "1 4 2 5");
    copy.start(RuleSet::classic, "1 4 2 5 9 6");
    sql::Connection other(file);
    other.run("BEGIN IMMEDIATE");
    Copy::play(old, "3");
    copy.store.clear_records();
    copy.start(RuleSet::classic, "7 4 8 5 9");
    CHECK(copy.listed() == "7 4 8 5 9");
    other.run("COMMIT");
    copy.store.close();
    CHECK(Copy(path).listed() == "7 4 8 5 9");
}

TEST_CASE_METHOD(Folder, "a folder that is moved away is missed, and used again when it is back",
                 "[store]") {
    Table table = copy.start(RuleSet::classic, "7");
    fs::rename(path, temporary / "away");
    Copy::play(table, "5");
    CHECK(contains(copy.said(), "moved or deleted"));
    CHECK_FALSE(exists(path));
    fs::rename(temporary / "away", path);
    CHECK(copy.comes_to_say("now saved"));
    CHECK(Copy(path).listed() == "7 5");
}

TEST_CASE_METHOD(Folder, "a folder that stays away is made anew, in time or on closing",
                 "[store]") {
    Table table = copy.start(RuleSet::classic, "7");
    fs::remove_all(path);
    Copy::play(table, "5");
    if (GENERATE(false, true)) {
        copy.store.close();
    }
    CHECK(copy.comes_to_say("a new one is started"));
    CHECK(Copy(path).listed() == "7 5");
}

TEST_CASE_METHOD(Folder, "each file's failure is told with its own cause, and again on closing",
                 "[store]") {
    write_file(path / "settings.toml", "\xFF");
    copy.store.save_settings({}, {.mute = true});
    sql::Connection other(file);
    other.run("BEGIN IMMEDIATE");
    copy.start(RuleSet::classic, "7");
    copy.store.close();
    CHECK(contains(copy.said(), "settings.toml is not UTF-8"));
    CHECK(contains(copy.said(), "games.db, which another program has locked"));
    CHECK(contains(copy.said(), "changes to games.db were not saved"));
    CHECK(contains(copy.said(), "changes to settings.toml were not saved"));
}

TEST_CASE_METHOD(Folder, "settings that could not be saved are saved once they can be", "[store]") {
    write_file(path / "settings.toml", "\xFF");
    copy.store.save_settings({}, {.mute = true});
    copy.store.save_settings({}, {.rumble = false});
    CHECK(copy.store.has_failed());
    write_file(path / "settings.toml", "volume = 5");
    CHECK(copy.comes_to_say("now saved to settings.toml"));
    CHECK(copy.store.load_settings() ==
          Settings{.volume_percent = 5, .mute = true, .rumble = false});
    CHECK_FALSE(copy.store.has_failed());
}

TEST_CASE_METHOD(Folder, "a stored game that makes no sense is skipped, whatever is wrong with it",
                 "[store]") {
    const std::string change =
        GENERATE("moves = '5 5'", "moves = x'00ff'", "moves = '5'", "rules = 'chess'",
                 "opponent = ''", "first = 'z'", "wins = -1", "draws = 'many'");
    copy.start(RuleSet::classic, "1 4 2 5 3");
    copy.start(RuleSet::classic, "1 4 2 5 9 6");
    sql::Connection(file).run("UPDATE games SET " + change + " WHERE moves = '1 4 2 5 3'");
    CHECK(copy.listed() == "1 4 2 5 9 6");
    CHECK(copy.said() == "A saved game in games.db breaks the rules, and was skipped.\n");
}
