// Playing with nothing but the `say` lines: no test here looks at the screen or the game.
#include "support/catch.hpp"
#include "support/naive_solver.hpp"
#include "support/stage.hpp"

#include <regex>

using namespace ttt;
using namespace ttt::test;

namespace {

class Listener {
public:
    explicit Listener(Words options = {}) : stage_(Stage::with(std::move(options))) {}

    /// Returns what is said of it.
    std::string press(Key key) {
        stage_.trigger(Chord{key}, Device::keyboard);
        stage_.settle();
        return stage_.heard();
    }
    std::string press(char letter) { return press(letter_key(letter)); }
    std::string play(int digit) { return press(Key::digit_1 + (digit - 1)); }

    /// Tabs on until it hears the words, and presses that.
    std::string choose(const char* words) {
        for (int step = 0; step < 20; ++step) {
            if (contains(press(Key::tab), words)) {
                return press(Key::enter);
            }
        }
        throw std::runtime_error(std::string("never heard ") + words);
    }

    NaiveGame board() {
        const std::string said = press('b');
        const std::regex form("It is (.)’s turn.\nTop row: (\\w+), (\\w+), (\\w+).\nMiddle row: "
                              "(\\w+), (\\w+), (\\w+).\nBottom row: (\\w+), (\\w+), (\\w+).\n");
        std::smatch parts;
        REQUIRE(std::regex_match(said, parts, form));
        NaiveGame game{"classic", parts.str(1)[0]};
        std::size_t part = 2;
        for (const std::size_t cell : {7U, 8U, 9U, 4U, 5U, 6U, 1U, 2U, 3U}) {
            game.marks[cell] = parts[part] == "empty" ? '.' : parts.str(part)[0];
            ++part;
        }
        return game;
    }

    /// The best move that it can think of, until no turn is announced.
    std::string play_out(const char* sign_of_turn) {
        std::string said;
        do {
            const NaiveGame game = board();
            NaiveSolver solver;
            std::vector<int> moves;
            for (int length = 1; moves.empty() && length <= 3; ++length) {
                moves = solver.wins_within(game, length);
            }
            said = play(moves.empty() ? solver.holding(game).at(0) : moves[0]);
        } while (contains(said, sign_of_turn));
        return said;
    }

private:
    Stage stage_;
};

} // namespace

TEST_CASE("a game, a puzzle and a change of setting, by ear alone", "[scenes]") {
    Listener player;
    CHECK(player.press(Key::tab).empty());
    CHECK(contains(player.press('v'), "Speech is on. B reads the board"));

    CHECK(contains(player.choose("Play Classic, against"), "choose your rival\nPlay as X\n"));
    CHECK(contains(player.press(Key::enter), "Your turn"));
    const std::string end = player.play_out("Your turn");
    CHECK((contains(end, "You win!") || contains(end, "It’s a draw")));

    player.choose("Menu");
    player.choose("Puzzles");
    CHECK(contains(player.choose("Win in 2"), "O wins in 2\nYou are O\nFind the only move"));
    const std::string miss = player.play(1);
    CHECK((contains(miss, "X plays 3.") && contains(miss, "taken back") &&
           contains(miss, "Try again.")));
    CHECK(contains(player.play_out("Now finish it"), "Solved!"));

    player.press(Key::escape);
    player.press(Key::escape);
    player.choose("Settings");
    CHECK(contains(player.choose("Theme Dark"), "Theme Light\nThe look of the whole game."));
    CHECK(contains(player.press('t'), "Theme Light. The look of the whole game."));
    CHECK(player.press('v').starts_with("Speech off\n"));
    CHECK(player.press(Key::tab).empty());
}

TEST_CASE("the cursor, the coach, a vanishing mark and Ultimate's boards are spoken", "[scenes]") {
    Listener vanishing({"--speak", "--rules", "vanishing", "--moves", "7 5 3 8 2"});
    CHECK(contains(vanishing.play(1),
                   "O plays 1.\nX to play\nThe dotted X vanishes with this move.\n"));
    CHECK(vanishing.press(Key::up) == "Cell 4, empty\n");
    CHECK(contains(vanishing.press('b'), "The X at 7 vanishes"));
    CHECK(vanishing.press('h').starts_with("Hint: play "));

    Listener ultimate({"--speak", "--rules", "ultimate", "--moves", "51 15 52 25"});
    CHECK(contains(ultimate.play(3), "X plays 3 in the centre board.\nX has won board 5.\nO to "
                                     "play\nPlay in the bottom right board.\n"));
    const std::string read = ultimate.press('b');
    CHECK(contains(
        read, "Board 3, the bottom right board, is empty.\nX has won board 5.\nBoard 1, the bottom "
              "left board:\nTop row: empty, empty, empty.\nMiddle row: empty, O, empty.\n"));
}

TEST_CASE("only a press or the clock cuts off what is being said", "[scenes]") {
    const auto spoken = [](Stage& stage, Seconds time) {
        std::string all;
        for (constexpr Seconds step{0.01}; time > Seconds(0); time -= step) {
            const Feedback feedback = stage.director().take_feedback();
            all += feedback.earlier_speech == Earlier::cut_off ? "|" : " ";
            all += feedback.speech;
            stage.wait(step);
        }
        return std::regex_replace(all, std::regex(" +"), " ");
    };
    Stage lost(
        Stage::with({"--speak", "--opponent", "master", "--letter", "o", "--moves", "5 8 7"}));
    spoken(lost, Seconds(1));
    lost.type("1");
    const std::string end = spoken(lost, Seconds(4));
    CAPTURE(end);
    CHECK(std::regex_match(end, std::regex(R"(\|O plays 1\.[^|]*You lose[^|]*Move \d[^|]*)")));

    Stage timed(Stage::with({"--speak", "--opponent", "human", "--clock", "6"}));
    timed.type("5");
    CHECK(spoken(timed, Seconds(2)).ends_with("6 seconds left. |5 seconds left. "));
}

TEST_CASE("the records are read as sentences, and not as bare figures", "[scenes]") {
    Stage stage(Stage::with({"--speak", "--opponent", "human"}));
    stage.type("14253");
    for (const char* button : {"menu", "records"}) {
        stage.settle();
        stage.click(button);
    }
    stage.settle();
    stage.heard();
    stage.press(Command::read_out);
    CHECK(stage.heard() == "X against O. Won: 1, drew: 0, lost: 0.\n");
}

TEST_CASE("a mark sounds from its place: its column pans it, and its row pitches it", "[scenes]") {
    Stage stage(Stage::with({"--opponent", "human"}));
    stage.type("7139");
    const std::vector<Sound> sounds = stage.director().take_feedback().sounds;
    REQUIRE(sounds.size() == 4);
    CHECK((sounds[0].pan == sounds[1].pan && sounds[0].pan < -0.5F &&
           sounds[2].pan == -sounds[0].pan));
    CHECK((sounds[1].step == sounds[2].step && sounds[0].step == sounds[3].step &&
           sounds[0].step > sounds[1].step));
}
