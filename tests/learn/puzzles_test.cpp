#include "learn/puzzle_courses.hpp"
#include "learn/puzzle_judge.hpp"
#include "support/catch.hpp"
#include "support/naive_solver.hpp"
#include "support/positions.hpp"
#include "text/catalogue.hpp"

using namespace ttt;
using namespace ttt::test;
using namespace std::chrono;

namespace {

/// Every one in the soak, and otherwise a few of each rule set.
std::vector<Puzzle> sample() {
    std::vector<Puzzle> some;
    for (std::size_t i = 0; i < all_puzzles().size();
         i += static_cast<std::size_t>(repeats(13, 1))) {
        some.push_back(all_puzzles()[i]);
    }
    return some;
}

std::ptrdiff_t count(RuleSet rules, std::optional<PuzzleGroup> group = {}) {
    return std::ranges::count_if(all_puzzles(), [&](const Puzzle& puzzle) {
        return puzzle.start.rules() == rules && puzzle.group() == group.value_or(puzzle.group());
    });
}

Game after(Game game, Move move) {
    game.play(move);
    return game;
}

Judgement judged(const Puzzle& puzzle, const Game& game) {
    return judge(puzzle, game, prove({game.position(), moves_left(puzzle, game)}));
}

} // namespace

TEST_CASE("a naive solver finds each puzzle's solution, and no other", "[learn][slow]") {
    NaiveSolver solver;
    for (const Puzzle& puzzle : sample()) {
        CAPTURE(puzzle.line());
        const NaiveGame game = naive(puzzle.start);
        const std::vector<int> solution{number_of(puzzle.solution)};
        if (puzzle.wins_in) {
            CHECK(solver.wins_within(game, *puzzle.wins_in) == solution);
            CHECK(solver.wins_within(game, *puzzle.wins_in - 1).empty());
        } else {
            CHECK(solver.holding(game) == solution);
        }
        solver = puzzle.start.position().is_nested() ? NaiveSolver() : std::move(solver);
    }
}

TEST_CASE("no puzzle is a rotation or a reflection of another", "[learn]") {
    // Where each digit goes in a quarter turn, and in a mirror.
    constexpr std::array quarter{0, 7, 4, 1, 8, 5, 2, 9, 6, 3};
    constexpr std::array mirror{0, 3, 2, 1, 6, 5, 4, 9, 8, 7};
    std::map<std::string, std::string> owners;
    for (const Puzzle& puzzle : all_puzzles()) {
        std::vector<int> moves = naive(puzzle.start).history;
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            const auto& to = symmetry == 4 ? mirror : quarter;
            NaiveGame game{std::string(name_of(puzzle.start.rules()))};
            for (int& move : moves) {
                move = 10 * to.at(static_cast<std::size_t>(move / 10)) +
                       to.at(static_cast<std::size_t>(move % 10));
                game = game.after(move);
            }
            CHECK(owners.try_emplace(NaiveSolver::state_of(game), puzzle.id).first->second ==
                  puzzle.id);
        }
    }
}

TEST_CASE("there are enough puzzles, from easy to hard, and each keeps its id", "[learn]") {
    CHECK((count(RuleSet::classic) >= 20 && count(RuleSet::misere) >= 20));
    CHECK((count(RuleSet::vanishing) >= 60 && count(RuleSet::ultimate) >= 250));
    for (const PuzzleGroup group : every<PuzzleGroup>()) {
        CHECK(count(RuleSet::ultimate, group) >= 50);
    }
    CHECK(std::ranges::is_sorted(all_puzzles(), {}, [](const Puzzle& puzzle) {
        return std::pair(puzzle.start.rules(), puzzle.difficulty);
    }));

    // A digest of every released line. New puzzles are to be left out of it.
    std::uint64_t digest = 0;
    for (const Puzzle& puzzle : all_puzzles()) {
        CHECK(find_puzzle(puzzle.id) == &puzzle);
        Seed seed{};
        for (const char letter : puzzle.line()) {
            seed = derive(seed, static_cast<std::uint64_t>(letter));
        }
        digest += static_cast<std::uint64_t>(seed);
    }
    CHECK(digest == 0x2823e8d8d75ada82);
    CHECK(find_puzzle("C2FBF") == find_puzzle("c2fbf"));
    CHECK(find_puzzle("c2fb") == nullptr);
}

TEST_CASE("the judge takes every move that wins in time, defends longest, and refutes the rest",
          "[learn][slow]") {
    int alternatives = 0;
    for (const Puzzle& puzzle : sample()) {
        CAPTURE(puzzle.line());
        NaiveSolver solver;
        Game game = puzzle.start;
        const char us = naive(game).turn;
        Move hint = puzzle.solution;
        for (int left = puzzle.wins_in.value_or(0); left > 0 && !game.position().outcome();
             --left) {
            const std::vector<int> wins = solver.wins_within(naive(game), left);
            alternatives += wins.size() > 1 ? 1 : 0;
            EXPECT(std::ranges::count(wins, number_of(hint)) == 1);
            for (const Move move : game.position().legal_moves()) {
                Game tried = after(game, move);
                const Judgement judgement = judged(puzzle, tried);
                const auto* refuted = std::get_if<Refuted>(&judgement);
                EXPECT((refuted == nullptr) == (std::ranges::count(wins, number_of(move)) == 1));
                if (refuted != nullptr && !tried.position().outcome()) {
                    EXPECT(!solver.forces_win(naive(after(tried, refuted->line[0])), us, left - 1));
                }
            }
            game.play(move_of(wins.back()));
            if (const Judgement judgement = judged(puzzle, game); !game.position().outcome()) {
                const Move reply = std::get<GoOn>(judgement).reply.value();
                // If the reply loses sooner than it might, so does every other.
                for (int sooner = 0; sooner < left - 1; ++sooner) {
                    EXPECT(solver.forces_win(naive(after(game, reply)), us, sooner) ==
                           solver.forces_win(naive(game), us, sooner));
                }
                game.play(reply);
                hint = std::get<GoOn>(judgement).best_next.value_or(hint);
            }
        }
        EXPECT(!puzzle.wins_in || naive(game).result() == us);
    }
    CHECK(alternatives > 0);
}

TEST_CASE("each wrong move of a save puzzle is played out to its loss", "[learn]") {
    for (const Puzzle& puzzle : all_puzzles()) {
        CAPTURE(puzzle.line());
        for (const Move move :
             puzzle.wins_in ? MoveList() : puzzle.start.position().legal_moves()) {
            Game game = after(puzzle.start, move);
            const Judgement judgement = judged(puzzle, game);
            EXPECT(std::holds_alternative<Solved>(judgement) == (move == puzzle.solution));
            if (const auto* refuted = std::get_if<Refuted>(&judgement)) {
                EXPECT(!play_moves(game, to_digits(refuted->line)));
                EXPECT(game.position().winner() == other(puzzle.start.position().turn()));
            }
        }
    }
}

TEST_CASE("a date has one puzzle, and none comes twice in half a year", "[learn]") {
    CHECK(puzzle_of(Day(2027y / March / 1)).id == "c0bc6");
    CHECK(puzzle_of(Day(2027y / March / 1)).start.rules() == RuleSet::classic);
    std::set<std::string> seen;
    for (Day day(2026y / December / 1); day < Day(2027y / June / 1); ++day) {
        CHECK(seen.insert(puzzle_of(day).id).second);
    }
}

TEST_CASE("every date keeps the puzzle that release 2 gave it", "[learn]") {
    std::uint32_t sum = 0;
    for (Day day(2026y / January / 1); day < Day(2040y / January / 1); ++day) {
        for (const char letter : puzzle_of(day).id) {
            sum = sum * 31 + static_cast<unsigned char>(letter);
        }
    }
    CHECK(sum == 3'311'154'536U);
}

TEST_CASE("the day's result counts tries and hints until it is solved, and hides the answer",
          "[learn]") {
    const Day day(2027y / March / 1);
    Progress progress;
    const Course course = daily_course({progress}, day);
    const auto keep = [&](const Facts& facts) {
        std::ranges::for_each(facts, std::bind_front(&Progress::merge, &progress));
    };
    for (int miss = 0; miss < 10; ++miss) {
        keep(daily_course({progress}, day).exercises[0].count(Setback::miss));
    }
    keep(course.exercises[0].count(Setback::hint));
    keep(course.exercises[0].rewards);
    keep(course.exercises[0].count(Setback::hint));
    CHECK(to_text(course.place()) == "Today’s puzzle, no. 425");
    CHECK(to_text(daily_result({progress}, day, "https://a.test/")) ==
          "I solved tic-tac-toe puzzle no. 425.\nTries: 11 · Hints: 1 · Streak: 1\n"
          "https://a.test/?puzzle=c0bc6");
}

TEST_CASE("a streak goes over the year's end, waits for today, and breaks on a missed day",
          "[learn]") {
    Progress progress;
    for (const char* day : {"2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"}) {
        progress.merge({{}, Topic::day, day});
    }
    const PlayerId mia{2};
    progress.merge({mia, Topic::day, "2027-01-02"});
    CHECK(streak_of({progress}, Day(2027y / January / 1)) == 3);
    CHECK(streak_of({progress}, Day(2027y / January / 2)) == 3);
    CHECK(streak_of({progress}, Day(2027y / January / 3)) == 0);
    CHECK(streak_of({progress, mia}, Day(2027y / January / 2)) == 1);
}
