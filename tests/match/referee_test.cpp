#include "match/event_log.hpp"
#include "match/records.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <sstream>

using namespace ttt;
using namespace ttt::test;

namespace {

/// The textbook player, whose wins and blocks are certain.
const Series against_computer{{RuleSet::classic, Level::medium, Mark::x, Opener::player}};

Referee::Staff staff(Referee::Listener listener = {}) {
    static Thinker thinker(Worker::Mode::at_once);
    return {thinker, Seed{1}, std::move(listener)};
}

Scenario after(const char* moves) {
    return {.moves = MoveList(game_of(RuleSet::classic, moves).moves())};
}

/// Makes a person's moves, and lets the referee answer each.
void play(Referee& referee, std::initializer_list<int> moves) {
    for (const int move : moves) {
        REQUIRE_FALSE(referee.play(move_of(move)));
        referee.advance();
    }
}

std::string moves_of(const Referee& referee) {
    return to_digits(referee.game().moves());
}

} // namespace

TEST_CASE("a taken cell or a move out of turn changes nothing", "[match]") {
    Referee referee(staff(), against_computer);
    CHECK_FALSE(referee.advance());
    referee.play(move_of(5));
    const GameRecord before = referee.record();
    CHECK(referee.play(move_of(1)) == Refusal::out_of_turn);
    CHECK(referee.record() == before);
    CHECK(referee.advance());
    CHECK(referee.play(move_of(5)) == Refusal::cell_taken);
    CHECK(referee.game().length() == 2);
}

TEST_CASE("undo goes back to the player's own turn, and the score follows", "[match]") {
    Referee referee(staff(), against_computer, after("1 4 2 5"));
    play(referee, {9});
    CHECK(referee.score() == Score{0, 0, 1});
    referee.undo();
    CHECK(referee.game().length() == 4);
    CHECK(referee.score() == Score{});
    referee.redo();
    CHECK(referee.score() == Score{0, 0, 1});

    referee.undo();
    play(referee, {3});
    CHECK(referee.score() == Score{1, 0, 0});
    referee.undo();
    CHECK(referee.game().length() == 4);
}

TEST_CASE("the computer's opening move cannot be undone", "[match]") {
    Referee referee(staff(), {{RuleSet::classic, Level::easy, Mark::x, Opener::computer}});
    CHECK(referee.advance());
    CHECK_FALSE(referee.can_undo());
}

TEST_CASE("two players take turns to open, and the coin is tossed for each game", "[match]") {
    const auto openers = [](const Setup& setup, int games) {
        Referee referee(staff(), {setup});
        std::string letters;
        for (int game = 0; game < games; ++game, referee.play_again(Mark::x)) {
            letters += letter_of(referee.game().first());
        }
        return letters;
    };
    CHECK(openers(Setup{}, 4) == "XOXO");
    const std::string tossed = openers({RuleSet::classic, Level::easy, Mark::x, Opener::toss}, 200);
    CHECK(std::abs(std::ranges::count(tossed, 'X') - 100) < 25);
    CHECK((contains(tossed, "XX") && contains(tossed, "OO")));
}

TEST_CASE("the score stays with the person who changes letter", "[match]") {
    Referee referee(staff(), against_computer, after("1 4 2 5 3"));
    const GameId first = referee.record().id;
    referee.play_again(Mark::o);
    CHECK(referee.score() == Score{1, 0, 0});
    CHECK((referee.position().turn() == Mark::o && referee.awaits_person()));
    CHECK((referee.record().id != first && !referee.record().assisted));
}

TEST_CASE("practice scores nothing and cannot be undone past its start", "[match]") {
    Referee practice(staff(), against_computer,
                     practice_from(game_of(RuleSet::classic, "1 4 2 5")));
    CHECK_FALSE(practice.can_undo());
    play(practice, {3});
    CHECK(practice.score() == Score{});
    practice.play_again(Mark::x);
    CHECK(moves_of(practice) == "1 4 2 5");
}

TEST_CASE("a goal's refutation is played out and taken back, and its solution ends play",
          "[match]") {
    Scenario puzzle = practice_from(game_of(RuleSet::classic, "1 9 7 4"));
    puzzle.goal = [](const Game& game) -> Judgement {
        if (game.last_move() == move_of(3)) {
            return Solved{};
        }
        return Refuted{MoveList(std::array{move_of(5), move_of(3), move_of(6)})};
    };
    Referee referee(staff(), against_computer, puzzle);
    referee.play(move_of(8));
    for (const char* moves : {"1 9 7 4 8 5", "1 9 7 4 8 5 3", "1 9 7 4 8 5 3 6", "1 9 7 4"}) {
        CHECK((!referee.awaits_person() && !referee.is_over()));
        CHECK(referee.advance());
        CHECK(moves_of(referee) == moves);
    }
    CHECK_FALSE(referee.can_redo());
    play(referee, {3});
    CHECK((referee.is_over() && referee.a_person_won()));
    CHECK(moves_of(referee) == "1 9 7 4 3");
}

TEST_CASE("the event log tells the game", "[match]") {
    std::ostringstream out;
    EventLog log(&out);
    Referee referee(
        staff([&](GameEvent event, const Referee& changed) { log.game(event, changed); }), {},
        after("1 4"));
    play(referee, {2, 5, 3});
    referee.undo();
    CHECK(out.str() ==
          "game classic X\nmove X 1\nmove O 4\nmove X 2\nmove O 5\nmove X 3\nresult X\nundo 4\n");
}

TEST_CASE("records count results, streaks and stars", "[match]") {
    Games games;
    const auto add = [&](Level level, const char* moves) -> GameRecord& {
        return *games.insert(games.begin(),
                             {{{RuleSet::classic, level}}, game_of(RuleSet::classic, moves)});
    };
    const char* win = "1 4 2 5 3";
    const char* draw = "5 7 9 1 4 6 8 2 3";
    for (const char* moves : {win, win, "1 4 2 5 9 6", win, "1"}) {
        add(Level::easy, moves);
    }
    add(Level::medium, win).assisted = true;
    add(Level::hard, draw);
    add(Level::master, draw);

    const Records records = records_of(games);
    const auto& [against, two_players, by_link, recent] = records[RuleSet::classic];
    CHECK(against[Level::easy].score == Score{3, 0, 1});
    CHECK(against[Level::easy].streak == 1);
    CHECK(against[Level::easy].best_streak == 2);
    CHECK(against[Level::easy].stars() == 3);
    CHECK(against[Level::medium].stars() == 0);
    CHECK(against[Level::hard].stars() == 0);
    CHECK(against[Level::master].stars() == 1);
    CHECK(recent.size() == RuleSetRecords::recent_kept);
    CHECK(recent.front() == games.front());
}
