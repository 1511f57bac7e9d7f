#include "learn/lesson.hpp"
#include "support/catch.hpp"
#include "support/naive_solver.hpp"
#include "support/positions.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

bool wins_a_board(const NaiveGame& game, int move) {
    return game.after(move).board_state(move / 10) == game.turn;
}

std::vector<int> moves_that_bear_out(Lesson::Claim claim, const NaiveGame& game, int answer) {
    using enum Lesson::Claim;
    NaiveSolver solver;
    if (claim == holds || claim == also_holds) {
        return solver.holding(game);
    }
    for (int moves = 1; claim == wins && moves <= 3; ++moves) {
        if (std::vector<int> found = solver.wins_within(game, moves); !found.empty()) {
            return found;
        }
    }
    std::vector<int> found = game.moves();
    std::erase_if(found, [&](int move) {
        const NaiveGame next = game.after(move);
        switch (claim) {
        case makes_no_line: return next.result() == next.turn;
        case sends: return move % 10 != answer % 10;
        case wins_board: return !wins_a_board(game, move);
        case gives_no_board:
            return std::ranges::any_of(next.moves(), std::bind_front(wins_a_board, next));
        default: return claim != any_move;
        }
    });
    return found;
}

} // namespace

TEST_CASE("each lesson is legal, and its answers are the moves that it says they are", "[learn]") {
    for (const Lesson& lesson : all_lessons()) {
        CAPTURE(name_of(lesson.rules), lesson.id);
        Game game(lesson.rules, Mark::x);
        REQUIRE_FALSE(play_moves(game, lesson.moves));
        for (const Lesson::Step& step : lesson.steps) {
            std::vector<int> answers;
            std::ranges::transform(moves_in(step.answers), std::back_inserter(answers), number_of);
            const std::vector<int> right =
                moves_that_bear_out(step.claim, naive(game), answers.at(0));
            CAPTURE(answers, right);
            CHECK((step.claim == Lesson::Claim::also_holds ? std::ranges::includes(right, answers)
                                                           : right == answers));
            // A reply is written for one answer, and only the last step can do without.
            CHECK((step.reply.empty() ? &step == &lesson.steps.back() : answers.size() == 1));
            REQUIRE_FALSE(
                play_moves(game, std::to_string(answers[0]).append(" ").append(step.reply)));
        }
        CHECK((lesson.steps.back().reply.empty() ||
               game.position().winner() == game.position().turn()));
    }
}

TEST_CASE("each rule set has a few short lessons, with ids of their own", "[learn]") {
    const Progress none;
    std::set<std::string> ids;
    for (const RuleSet rules : every<RuleSet>()) {
        const Course course = lesson_course(rules, {none});
        CHECK(course.exercises.size() >= 3);
        for (const Exercise& lesson : course.exercises) {
            CHECK(ids.insert(lesson.id).second);
        }
    }
    for (const Lesson& lesson : all_lessons()) {
        for (const Lesson::Step& step : lesson.steps) {
            CHECK(std::ranges::count(std::string_view(step.task.english), '.') <= 2);
        }
    }
}
