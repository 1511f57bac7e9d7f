#include "coach/fault.hpp"
#include "learn/lesson.hpp"
#include "support/catch.hpp"
#include "support/claims.hpp"
#include "support/naive_solver.hpp"
#include "support/positions.hpp"

#include <ranges>

using namespace ttt;
using namespace ttt::test;

namespace {

bool wins_a_board(const NaiveGame& game, int move) {
    return game.after(move).board_state(move / 10) == game.turn;
}

/// Whether that side would have three in a row with that board, which is open.
bool decides(const NaiveGame& game, char side, int board) {
    return game.board_state(board) == '.' && NaiveGame::three_in_a_row(side, [&](int one) {
               return one == board ? side : game.board_state(one);
           });
}

bool has_deciding_board(const NaiveGame& game, char side) {
    return std::ranges::any_of(std::views::iota(1, 10),
                               [&](int board) { return decides(game, side, board); });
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
        case lines_up:
            return has_deciding_board(game, game.turn) || !has_deciding_board(next, game.turn);
        case takes_their_board:
            return !wins_a_board(game, move) || !decides(game, next.turn, move / 10);
        case blocks_their_board: return !next.passed().passed().wins().empty();
        case gives_no_game: return !next.wins().empty();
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

TEST_CASE("every wrong move in a lesson is told, truly, what it does", "[learn]") {
    Search search;
    for (const Lesson& lesson : all_lessons()) {
        Game game = game_of(lesson.rules, lesson.moves);
        for (const Lesson::Step& step : lesson.steps) {
            const MoveList answers = moves_in(step.answers);
            const Analysis analysis = analyse(game.position(), search, {.nodes = 100});
            for (Advice advice : analysis.moves) {
                CAPTURE(lesson.id, to_digits(advice.move));
                advice.reason = effect_of(game.position(), advice.move, answers[0]);
                CHECK((answers.contains(advice.move) || claim_holds(game, analysis, advice)));
            }
            play_moves(game, to_digits(answers[0]).append(" ").append(step.reply));
        }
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
