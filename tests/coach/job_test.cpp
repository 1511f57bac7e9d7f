#include "ai/small_players.hpp"
#include "ai/ultimate_players.hpp"
#include "coach/thinker.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

using namespace ttt;
using namespace std::chrono_literals;

namespace {

Position opening() {
    return game_of(RuleSet::ultimate, "55 51").position();
}

template <class Answer>
Answer finish(JobRunner& runner) {
    for (;;) {
        if (const std::optional<JobRunner::Answer> answer = runner.resume()) {
            return std::get<Answer>(*answer);
        }
    }
}

bool same_advice(const Analysis& one, const Analysis& another) {
    return std::ranges::equal(one.moves, another.moves, [](const Advice& a, const Advice& b) {
        return a.move == b.move && a.verdict == b.verdict && a.reason.why == b.reason.why;
    });
}

} // namespace

TEST_CASE("a move request is answered by its level and its seed", "[coach]") {
    const Level level = GENERATE(Level::easy, Level::medium, Level::hard);
    const Position classic(RuleSet::classic, Mark::x);
    JobRunner runner;
    Search search;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random(Seed{seed});
        runner.start(MoveRequest{opening(), level, Seed{seed}, 0ms});
        CHECK(finish<Move>(runner) == choose_move(opening().ultimate(), level, random, search, {}));

        random = Random(Seed{seed});
        runner.start(MoveRequest{classic, level, Seed{seed}, 0ms});
        CHECK(finish<Move>(runner).cell() == choose_cell(classic.small(), level, random));
    }
}

TEST_CASE("a job can be dropped between slices, and leaves no trace in an analysis", "[coach]") {
    JobRunner runner;
    runner.start(MoveRequest{opening(), Level::master, Seed{1}, 1h});
    CHECK_FALSE(runner.resume());
    runner.start(AnalysisRequest{opening(), Budget::unlimited});
    CHECK_FALSE(runner.resume());

    runner.start(AnalysisRequest{opening(), 5000});
    Search search;
    CHECK(same_advice(finish<Analysis>(runner), test::analyse(opening(), search, {.nodes = 5000})));
}

TEST_CASE("a job with no time still answers", "[coach]") {
    JobRunner runner;
    runner.start(MoveRequest{opening(), Level::master, Seed{1}, 0ms});
    CHECK(opening().legal_moves().contains(finish<Move>(runner)));
    runner.start(AnalysisRequest{opening(), Budget::unlimited, 0ms});
    CHECK(finish<Analysis>(runner).moves.size() == opening().legal_moves().size());
}

TEST_CASE("the thinker gives up a dropped request for the next", "[coach][threads]") {
    Thinker thinker(Worker::Mode::background);
    Pending<Analysis> pending = thinker.ask(AnalysisRequest{opening(), Budget::unlimited});
    CHECK_FALSE(pending.take(5ms));
    pending = thinker.ask(AnalysisRequest{game_of(RuleSet::classic, "1 9 7 4").position(), 0});
    CHECK(to_digits(pending.wait().best().move) == "3");
}
