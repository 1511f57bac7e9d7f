#include "console/analyze.hpp"
#include "console/board_text.hpp"
#include "console/line_reader.hpp"
#include "console/review_text.hpp"
#include "console/terminal_game.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/stage.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

std::string dialogue(const std::string& input, RuleSet rules = RuleSet::classic,
                     Opponent opponent = Opponent::computer) {
    const TempFolder folder;
    Store store({folder / "settings.toml", folder / "games.db"}, Worker::Mode::at_once);
    std::istringstream in(input);
    std::ostringstream out;
    EventLog log(&out);
    Launch launch;
    launch.opponent = opponent;
    launch.game_options = {Opener::x};
    play_in_terminal({in, out, out}, {.rules = rules}, launch, Seed{1}, store, log);
    return out.str();
}

Words analysis(RuleSet rules, const char* moves) {
    std::ostringstream out;
    Thinker thinker(Worker::Mode::at_once);
    print_analysis(out, game_of(rules, moves).position(), Coach(thinker),
                   std::chrono::milliseconds(5));
    return lines_of(out.str());
}

std::size_t count(const std::string& text, const std::string& part) {
    return static_cast<std::size_t>(std::ranges::count_if(
        lines_of(text), [&](const std::string& line) { return contains(line, part); }));
}

} // namespace

TEST_CASE("the terminal asks again after a bad answer, and says why", "[console]") {
    const std::string out = dialogue("q\r\n  x \r\nhello\n0\n10\n\n 5 \r\n5\n");
    CHECK(count(out, "Do you want to be X or O?") == 2);
    CHECK(count(out, "You go first.") == 1);
    CHECK(contains(out, " . . .      7 8 9\n . . .      4 5 6\n . . .      1 2 3\n"));
    CHECK(count(out, "That is not a cell") == 4);
    CHECK(count(out, "That cell is taken") == 1);
    CHECK(count(out, "move X") == 1);
}

TEST_CASE("any answer starting with y plays again and asks the letter anew", "[console]") {
    // Against the textbook player, these keys end a game whatever it replies.
    const std::string out = dialogue("O\n1\n2\n3\n4\n5\n6\n7\n8\n9\n");
    const std::size_t answers = count(out, "Your move");
    const std::string game =
        std::string("O\n1\n2\n3\n4\n5\n6\n7\n8\n9\n").substr(0, 2 + 2 * answers);
    CHECK(count(out, "The computer goes first.") == 1);
    CHECK(count(dialogue(game + "Yeah!\nx\n"), "X or O?") == 2);
    CHECK(count(dialogue(game + "no\nx\n"), "X or O?") == 1);
}

TEST_CASE("the terminal takes hint, undo and redo", "[console]") {
    const std::string out = dialogue("undo\n1\n9\n7\n4\nHINT\nundo\nredo\n3\n2\n5\n",
                                     RuleSet::classic, Opponent::human);
    CHECK(contains(out, "nothing to undo"));
    CHECK(contains(out, "hint 3\nHint: play 3. It makes two threats at once, at 2 and 5.\n"));
    CHECK(contains(out, "undo 3\n"));
    CHECK(contains(out, "X wins!\nScore: X 1, O 0, draws 0.\n"));
}

TEST_CASE("the terminal plays the other rule sets", "[console]") {
    const std::string ultimate =
        dialogue("5\n5 7\n11\n3\n31\n", RuleSet::ultimate, Opponent::human);
    CHECK(contains(ultimate, "two digits"));
    CHECK(contains(ultimate, "must be in the top left board"));
    CHECK((contains(ultimate, "move O 73") && contains(ultimate, "move X 31")));
    CHECK(contains(dialogue("7\n5\n3\n8\n2\n", RuleSet::vanishing, Opponent::human),
                   "The X at 7 vanishes"));
    CHECK(contains(dialogue("7\n5\n8\n1\n9\n", RuleSet::misere, Opponent::human),
                   "that loses.\nO wins!"));
}

TEST_CASE("help and ? explain, at any question, and the question is asked again", "[console]") {
    const std::string out = dialogue("?\nx\nHelp\n", RuleSet::ultimate);
    CHECK(count(out, "type its digit") == 2);
    CHECK(count(out, "[brackets]") == 2);
    CHECK(count(out, "Your move, X") == 2);
    CHECK((count(out, "not a cell") == 0 && count(out, "Please type") == 0));
}

TEST_CASE("Ultimate's picture marks the boards to play in and those that are won", "[console]") {
    CHECK(board_text(game_of(RuleSet::ultimate, "31 17 71 13 35 57 74 45 51 15 59").position())
              .starts_with(R"( . . . | . . . |[. . .]     7 8 9
 X . . | . . . |[. . .]     4 5 6
 X . . | . . . |[. . .]     1 2 3
 ------+-------+------
 . . . | O . X | . . .
 . O . | . . . | . . .
 . . . | X . . | . . .
 ------+-------+------
 / - \ | . . . | . . .
 ( O ) | . . . | . X .
 \ - / | . . . | X . .
)"));
}

TEST_CASE("a line over 64 KiB is refused whole, and the next is read", "[console]") {
    std::stringstream in;
    in << std::string(InputLine::longest, 'a') << "\r\n"
       << std::string(InputLine::longest + 1, 'b') << "\nlast";
    CHECK(read_line(in).value_or(InputLine{}).text.size() == InputLine::longest);
    CHECK(read_line(in).value_or(InputLine{}).too_long);
    CHECK(read_line(in).value_or(InputLine{}).text == "last");
    CHECK_FALSE(read_line(in));
}

TEST_CASE("analyze prints each move's verdict, length and reason, best first", "[console]") {
    const Words lines = analysis(RuleSet::classic, "1 9 7 4");
    CHECK(lines.size() == 5);
    CHECK(lines[0] == "3 win 3 It makes two threats at once, at 2 and 5.");
    CHECK(analysis(RuleSet::classic, "1")[0] ==
          "5 draw - It is the only safe move: every other one loses.");
    CHECK(analysis(RuleSet::classic, "1")[1].substr(1, 8) == " loss 6 ");
    CHECK(analysis(RuleSet::misere, "7 5 8 1 9") == Words{"result O"});
    CHECK(analysis(RuleSet::ultimate, ultimate_nearly_won)[0].starts_with("77 win 1 "));
    const std::string open = analysis(RuleSet::ultimate, "55")[0];
    CHECK((open[0] == '5' && open.substr(2, 6) == " open " && open.substr(10, 2) == "% "));
}

TEST_CASE("review prints a line for each move, and then the turning point", "[console]") {
    const auto review = [](const char* moves, Mark player) {
        std::ostringstream out;
        Thinker thinker(Worker::Mode::at_once);
        print_review(out, game_of(RuleSet::classic, moves), player, Coach(thinker));
        return lines_of(out.str());
    };
    const Words lost = review("1 9 7 4 3 2 5", Mark::o);
    REQUIRE(lost.size() == 8);
    CHECK(lost[0].starts_with("1 X 1 draw 1 draw ok It "));
    CHECK(lost[1].starts_with("2 O 9 loss 5 draw mistake It lets X play 3"));
    CHECK(lost[6].starts_with("7 X 5 win 5 win ok "));
    CHECK(lost[7] == "turning-point 2");
    CHECK(review("1 9 7 4 3 2 5", Mark::x).back() == "turning-point none");
    CHECK(review("5 2", Mark::o).back() == "turning-point 2");
    CHECK(review("", Mark::x) == Words{"turning-point none"});
}

TEST_CASE("the terminal offers the review, and then asks again", "[console]") {
    const std::string out =
        dialogue("1\n9\n7\n4\n3\n2\n5\nReview\ny\n", RuleSet::classic, Opponent::human);
    CHECK(count(out, "Type review") == 1);
    CHECK(count(out, "Move 2 cost O most") == 1);
    CHECK(count(out, "O played 9. It lets X play 3") == 1);
    CHECK(count(out, "play again") == 2);
    CHECK(count(out, "game classic") == 2);
}

TEST_CASE("resign ends the game as a loss", "[console]") {
    const std::string out = dialogue("x\n5\nresign\nundo\n");
    CHECK(contains(out, "result O\nscene result"));
    CHECK(contains(out, "X resigned\nThe computer wins. You lose.\nScore: you 0, computer 1"));
    CHECK(count(out, "undo ") == 0);
}

TEST_CASE("the terminal's clock runs out unprompted, and a late move answers nothing",
          "[console]") {
    using namespace std::chrono_literals;
    const TempFolder folder;
    Store store({folder / "settings.toml", folder / "games.db"}, Worker::Mode::at_once);
    std::istringstream in("5\n1\n9\nyes\n");
    std::ostringstream out;
    EventLog log(&out);
    Launch launch;
    launch.opponent = Opponent::human;
    launch.game_options.clock = 3s;
    // The first two lines take two seconds each, and the third is not in time.
    ClockTime now{0};
    const auto await_input = [&now](std::optional<std::chrono::milliseconds> patience) {
        const bool is_late = patience && now > 3s;
        now += is_late ? *patience : 2s;
        return !is_late;
    };
    play_in_terminal({in, out, out, BoardStyle::picture, await_input, [&now] { return now; }}, {},
                     launch, Seed{1}, store, log);
    CHECK(count(out.str(), "3 seconds left.") == 2);
    CHECK(contains(out.str(), "X ran out of time.\nO wins!"));
    CHECK((count(out.str(), "move X 9") == 0 && count(out.str(), "game classic") == 2));
}

TEST_CASE("a game that is resigned before its first move is a stored loss too", "[console]") {
    const TempFolder folder;
    Store store({folder / "settings.toml", folder / "games.db"}, Worker::Mode::at_once);
    std::istringstream in("x\nresign\n");
    std::ostringstream out;
    EventLog log;
    Launch launch;
    launch.game_options = {Opener::x};
    play_in_terminal({in, out, out}, {}, launch, Seed{1}, store, log);
    const Games games = games_of(store.playing().id, store.all_games().wait());
    REQUIRE(games.size() == 1);
    CHECK(games[0].result == Result{Outcome::o_wins, Ending::resignation});
}
