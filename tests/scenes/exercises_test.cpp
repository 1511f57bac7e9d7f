#include "learn/lesson.hpp"
#include "learn/puzzle_courses.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono;

namespace {

/// O forks at 3, and X's 6 then leaves 1.
constexpr const char* fork_puzzle = "c2fbf";

void play(Stage& stage, Move move) {
    stage.click(move);
    stage.settle();
}

void solve(Stage& stage, const Exercise& exercise) {
    std::optional<Move> next;
    for (Game game = exercise.start; !game.position().outcome();) {
        const Move move = next.value_or(exercise.right_move(game));
        play(stage, move);
        game.play(move);
        const Judgement judgement =
            exercise.goal.judge(game, prove({game.position(), exercise.goal.moves_left(game)}));
        if (!std::holds_alternative<GoOn>(judgement)) {
            return;
        }
        game.play(std::get<GoOn>(judgement).reply.value());
        next = std::get<GoOn>(judgement).best_next;
    }
}

GameRecord lost(RuleSet rules, const char* moves) {
    return {{{rules, Level::master, Mark::o}}, game_of(rules, moves)};
}

} // namespace

TEST_CASE("a wrong move is answered and taken back, and the right ones solve the puzzle",
          "[scenes]") {
    Stage stage(Stage::with({"--puzzle", fork_puzzle}));
    CHECK((stage.scene() == "puzzle" && stage.shows("O wins in 2")));
    stage.type("1");
    CHECK(stage.shows("Not that one"));
    stage.settle();
    CHECK(stage.logged("move ").ends_with("O 1,X 3"));
    CHECK(stage.logged("undo ") == "5");
    CHECK(stage.shows("Try again."));

    stage.type("3");
    stage.settle();
    CHECK(stage.shows("Now finish it"));
    stage.type(stage.logged("move ").ends_with("X 1") ? "6" : "1");
    stage.settle();
    CHECK(stage.shows("Solved!"));
    CHECK(stage.logged("puzzle c2fbf ") == "started,missed,solved");
    CHECK(stage.store().profile().has(Topic::puzzle, "c2fbf"));
    CHECK(stage.games().empty());

    stage.press(Command::confirm, Device::xbox);
    stage.settle();
    CHECK((stage.shows("Puzzle 2 of") && !stage.shows("Solved!")));
}

TEST_CASE("hints give the idea, then the board, and only then the move", "[scenes]") {
    Stage stage(Stage::with({"--puzzle", "u8458"}));
    for (const char* words :
         {"Make a sacrifice", "Look in the bottom right board.", "Hint: play 31."}) {
        CHECK(stage.logged("hint ").empty());
        stage.press(Command::hint);
        CHECK(stage.shows(words));
    }
    CHECK(stage.logged("hint ") == "31");
    stage.press(Command::confirm, Device::xbox);
    stage.settle();
    CHECK(stage.shows("Now finish it"));
}

TEST_CASE("every lesson can be played to its end, one after another", "[scenes]") {
    const RuleSet rules = GENERATE(from_range(every<RuleSet>()));
    Stage stage(Stage::with({"--learn", "--rules", std::string(name_of(rules))}));
    const Course course = lesson_course(rules, {stage.store().progress()});
    for (const Exercise& lesson : course.exercises) {
        solve(stage, lesson);
        CHECK(stage.logged("lesson " + lesson.id + " ") == "started,done");
        CHECK(stage.shows("last lesson") == (&lesson == &course.exercises.back()));
        stage.press(Command::confirm);
    }
    CHECK((stage.scene() == "choose-letter" && stage.director().settings().rules == rules));
    stage.press(Command::back);
    const std::string count = std::to_string(course.exercises.size());
    CHECK((stage.scene() == "menu" && stage.help_on("learn") == count + " of " + count + " done"));
    CHECK(stage.games().empty());
}

TEST_CASE("a wrong move in a lesson is told what it does", "[scenes]") {
    Stage stage(Stage::with({"--learn", "--rules", "ultimate"}));
    for (int skipped = 0; skipped < 4; ++skipped) {
        stage.press(Command::redo);
    }
    stage.type("1");
    stage.settle();
    CHECK(stage.shows("It sends O to the bottom left board, which O can win at 13. Try again."));
}

TEST_CASE("a wrong move that gives nothing away is told what it lacks", "[scenes]") {
    Stage stage(Stage::with({"--rules", "ultimate"}));
    const auto [lesson, move, words] = GENERATE(
        table<const char*, int, const char*>({{"lesson/7", 42, "It wins a board, but not the one"},
                                              {"lesson/11", 39, "That leaves O a safe cell."}}));
    click(stage, {"learn", lesson});
    play(stage, move_of(move));
    CHECK((stage.shows(words) && !stage.shows("no line to finish")));
    // And Back finds the focus on that lesson.
    stage.press(Command::back);
    const std::string before = stage.logged("lesson ");
    stage.press(Command::confirm);
    CHECK(stage.logged("lesson ").ends_with("," + before.substr(0, before.find(','))));
}

TEST_CASE("today's puzzle states an unusual rule, and its result can be shared", "[scenes]") {
    static constexpr Day tuesday(2027y / March / 2);
    const bool is_by_link = GENERATE(false, true);
    Stage::Script script = Stage::with({"--puzzle", is_by_link ? puzzle_of(tuesday).id : "today"});
    script.host.clock = [] { return Date(sys_days(year_month_day(tuesday)) + 12h); };
    Stage stage(script);
    CHECK((stage.shows("no. 426") && stage.shows("Three in a row loses.")));
    CHECK(stage.find("lessons") == nullptr);
    const Exercise puzzle = daily_course(stage.store().profile(), tuesday).exercises[0];
    const MoveList legal = puzzle.start.position().legal_moves();
    play(stage, legal[legal[0] == puzzle.right_move(puzzle.start) ? 1 : 0]);
    stage.press(Command::hint);
    solve(stage, puzzle);
    stage.director().take_feedback();
    stage.director().handle({Command::lessons, Device::keyboard});
    CHECK(stage.director().take_feedback().text_to_send ==
          "I solved tic-tac-toe puzzle no. 426.\nTries: 2 · Hints: 1 · Streak: 1\n"
          "tictactoe --puzzle " +
              puzzle.id);
}

TEST_CASE("the first game of an unfamiliar rule set offers its lessons, once", "[scenes]") {
    Stage stage(Stage::with(
        {"--rules", "ultimate", "--opponent", "easy", "--letter", "x", "--first", "x"}));
    CHECK((stage.scene() == "playing" && stage.shows("New to Ultimate?")));
    stage.trigger(PadButton::x, Device::xbox);
    CHECK(stage.logged("lesson ") == "ultimate-send started");
    stage.press(Command::back);
    stage.settle();
    CHECK((stage.scene() == "playing" && !stage.shows("Lessons")));
    stage.press(Command::back);
    stage.click("menu");
    stage.press(Command::letter_x);
    stage.settle();
    CHECK((stage.scene() == "playing" && !stage.shows("Lessons")));
}

TEST_CASE("today's puzzle adds to the streak, and tomorrow has another", "[scenes]") {
    static Date now;
    now = sys_days(2027y / March / 3) + 12h;
    Stage::Script script;
    script.host.clock = [] { return now; };
    Stage stage(script);
    for (const char* streak : {"1 day in a row", "2 days in a row"}) {
        CHECK(stage.help_on("puzzles") == "New one today");
        stage.click("puzzles");
        stage.press(Command::confirm);
        solve(stage, daily_course({stage.store().progress()}, day_of(now)).exercises.at(0));
        CHECK(stage.shows("Come back tomorrow"));
        stage.press(Command::confirm);
        stage.settle();
        CHECK(stage.shows(streak));
        now += 24h;
        stage.press(Command::back);
        stage.settle();
    }
}

TEST_CASE("the turning points of lost games wait as puzzles until they are solved", "[scenes]") {
    Stage::Script script;
    // The same slip twice, another one, and a game between two people.
    script.games = {lost(RuleSet::classic, "1 9 7 4 3 2 5"),
                    lost(RuleSet::classic, "1 9 7 4 3 5 2"),
                    lost(RuleSet::classic, "5 1 3 9 7"),
                    {{}, game_of(RuleSet::classic, "1 4 2 5 3")}};
    Stage stage(script);
    stage.click("puzzles");
    stage.settle();
    CHECK(stage.shows("2 waiting"));
    stage.click("mistakes");
    stage.type("9");
    CHECK(stage.shows("That is what you played"));
    stage.settle();
    CHECK(stage.logged("move ").ends_with("O 9,X 7"));
    stage.type("7");
    CHECK(stage.shows("Solved!"));
    stage.press(Command::back);
    stage.settle();
    CHECK(stage.shows("1 waiting"));
    stage.click("mistakes");
    stage.type("5");
    stage.press(Command::back);
    stage.settle();
    CHECK(stage.shows("Lost games come back here"));
    CHECK(stage.games().size() == 4);
}
