#include "store/store.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/process.hpp"

using namespace ttt;
using namespace ttt::test;
namespace fs = std::filesystem;

namespace {

/// One running copy of the game.
struct Copy {
    explicit Copy(const TempFolder& folder)
        : store({folder / "settings.toml", folder / "games.db"}, Worker::Mode::at_once) {}

    Match start(RuleSet rules, const char* moves) const {
        Match match(Setup{rules}, Seed{1}, archive.journal());
        play(match, moves);
        return match;
    }

    static void play(Match& match, std::string_view moves) {
        for (auto word = take_word(moves); !word.empty(); word = take_word(moves)) {
            REQUIRE_FALSE(match.play(parse_digits(word).value_or(Move())));
        }
    }

    MatchState saved() const {
        return archive.newest_unfinished().wait().value_or(
            MatchState{{}, Game(RuleSet::classic, Mark::x)});
    }
    std::string unfinished() const { return to_digits(saved().game.moves()); }
    Score score() const { return archive.records().wait().of(RuleSet::classic).two_players.score; }

    EventLog log;
    Store store;
    Archive archive = store.archive(log);
};

} // namespace

TEST_CASE("version 1 of the database opens whole", "[store]") {
    const TempFolder folder;
    fs::copy_file(TTT_SOURCE_DIR "/tests/fixtures/release-1/with-score.db", folder / "games.db");
    Copy copy(folder);
    const MatchState saved = copy.saved();
    CHECK(saved.setup == Setup{RuleSet::misere, std::nullopt, Mark::x, Opener::x});
    CHECK(saved.game.first() == Mark::o);
    CHECK(copy.unfinished() == "5 1");
    CHECK(saved.earlier_score == Score{0, 0, 1});

    const Records records = copy.archive.records().wait();
    CHECK(records.of(RuleSet::classic).against[Level::easy].honour == Honour::beaten_with_help);
    CHECK(records.of(RuleSet::classic).two_players.score == Score{0, 1, 0});
    CHECK(records.of(RuleSet::vanishing).against[Level::master].score == Score{0, 0, 1});
    CHECK(records.of(RuleSet::ultimate).recent.at(0).game.length() == 17);
    CHECK(copy.store.take_notices().empty());
}

TEST_CASE("a game is saved through every change, and continues in its own row", "[store]") {
    const TempFolder folder;
    Copy copy(folder);
    Match match = copy.start(RuleSet::classic, "1 4 2 5 3");
    CHECK(copy.score() == Score{1, 0, 0});
    match.undo();
    CHECK(copy.score() == Score{});
    CHECK(copy.unfinished() == "1 4 2 5");
    CHECK(copy.saved().assisted);

    Copy later(folder);
    Match resumed(later.saved(), Seed{1}, later.archive.journal());
    Copy::play(resumed, "3");
    CHECK_FALSE(later.archive.newest_unfinished().wait());
    resumed.next_game(Mark::x);
    CHECK(later.saved().earlier_score == Score{1, 0, 0});
    CHECK(later.score() == Score{1, 0, 0});
}

TEST_CASE("a new game replaces only this copy's unfinished one of the same rule set", "[store]") {
    const TempFolder folder;
    Copy copy(folder);
    copy.start(RuleSet::ultimate, "55");
    copy.start(RuleSet::classic, "7");
    copy.start(RuleSet::classic, "");
    CHECK(copy.unfinished() == "7");
    copy.start(RuleSet::classic, "1 4 2 5 3");
    CHECK(copy.unfinished() == "55");
    copy.archive.clear_records();
    CHECK(copy.score() == Score{});
    CHECK(copy.unfinished() == "55");
}

TEST_CASE("neither another copy's game nor practice hides an unfinished game", "[store]") {
    const TempFolder folder;
    Copy one(folder);
    Copy two(folder);
    one.start(RuleSet::classic, "5");
    const Match finished = two.start(RuleSet::classic, "1 4 2 5 3");
    Match practice(practice_from(finished.state(), 2), Seed{1}, one.archive.journal());
    Copy::play(practice, "9");
    one.archive.clear_records();
    CHECK(one.unfinished() == "5");
}

TEST_CASE("a game continued while it could not be saved is kept once", "[store]") {
    const TempFolder folder;
    Copy copy(folder);
    copy.score();
    sql::Connection other(folder / "games.db");
    other.run("BEGIN IMMEDIATE");
    copy.start(RuleSet::classic, "1");
    Match resumed(copy.saved(), Seed{1}, copy.archive.journal());
    other.run("COMMIT");
    Copy::play(resumed, "4 2 5 3");
    sql::Statement rows = other.prepare("SELECT count(*) FROM games");
    CHECK((rows.step() && rows.number(0) == 1));
}

TEST_CASE("two copies that continue the same game each keep their own ending", "[store]") {
    const TempFolder folder;
    Copy one(folder);
    Copy two(folder);
    Match first = one.start(RuleSet::classic, "1 4 2 5");
    Match second(two.saved(), Seed{1}, two.archive.journal());
    Copy::play(second, "9");
    Copy::play(first, "3");
    Copy::play(second, "6");
    CHECK(one.score() == Score{1, 0, 1});
}

TEST_CASE("old games count in the records, in order, like new ones", "[store]") {
    GameTable table(sql::Connection::in_memory());
    const MatchState won{{RuleSet::classic, Level::easy}, game_of(RuleSet::classic, "1 4 2 5 3")};
    const MatchState lost{won.setup, game_of(RuleSet::classic, "1 4 2 5 9 6")};
    table.save(practice_from(won, 5), std::nullopt);
    for (int game = 0; game < 700; ++game) {
        table.save(game == 10 ? lost : won, std::nullopt);
    }
    const Tally tally = table.records().of(RuleSet::classic).against[Level::easy];
    CHECK(tally.score == Score{699, 0, 1});
    CHECK(tally.streak == 689);
}

TEST_CASE("a save that meets a lock is made up for later", "[store]") {
    const TempFolder folder;
    {
        Copy copy(folder);
        Match match = copy.start(RuleSet::classic, "1 4 2 5");
        sql::Connection other(folder / "games.db");
        other.run("BEGIN IMMEDIATE");
        Copy::play(match, "3");
        CHECK(copy.store.take_notices().size() == 1);
    }
    CHECK(Copy(folder).score() == Score{1, 0, 0});
}

TEST_CASE("a stored game that makes no sense is skipped, whatever is wrong with it", "[store]") {
    const std::string change = GENERATE(
        "moves = '5 5'", "moves = x'00ff'", "rules = 'chess'", "opponent = ''", "first = 'z'",
        "wins = -1", "draws = 'many'", "practice_from = 70", "practice_from = -1");
    const TempFolder folder;
    Copy copy(folder);
    copy.start(RuleSet::classic, "1 4 2 5 3");
    copy.start(RuleSet::classic, "1 4 2 5 9 6");
    sql::Connection(folder / "games.db")
        .run(("UPDATE games SET " + change + " WHERE id = 1").c_str());
    CHECK(copy.score() == Score{0, 0, 1});
    CHECK(copy.store.take_notices().size() == 1);
}
