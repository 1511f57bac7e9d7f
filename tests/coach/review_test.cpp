// A review must agree with itself, and its reasons must tell a mistake from the better move.
#include "coach/fault.hpp"
#include "coach/line.hpp"
#include "coach/study.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/claims.hpp"
#include "support/positions.hpp"
#include "text/catalogue.hpp"
#include "text/coach/review_words.hpp"
#include "text/names.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

Review review_of(const Game& game, Effort effort = {.hint_nodes = 1500, .review_nodes = 300}) {
    Thinker thinker(Worker::Mode::at_once, effort);
    return Study(Coach(thinker), game).finish();
}

Game game_between(RuleSet rules, Level x, Level o, Random& random) {
    static Thinker thinker(Worker::Mode::at_once);
    Game game(rules, random.below(2) == 0 ? Mark::x : Mark::o);
    while (!game.position().outcome()) {
        const Level level = game.position().turn() == Mark::x ? x : o;
        game.play(thinker.ask(MoveRequest{game.position(), level, Seed{random.next()}, {}}).wait());
    }
    return game;
}

void check_fault(const Review& review, std::size_t index, std::set<Why>& seen) {
    const Game before = review.game().truncated(index);
    const Analysis& analysis = *review.analysis(index);
    const Advice& played = *review.played(index);
    const Advice& better = analysis.best();
    EXPECT(better.move != played.move && better.verdict.worth != Worth::loss);
    if (const std::optional<Reason>& fault = review.mistake(index)->fault) {
        INFO(to_text(reason_text(before.position(), played.move, *fault, {})));
        EXPECT(claim_holds(before, analysis, {played.move, played.verdict, *fault}));
        EXPECT(!before.position().is_nested() ||
               !claim_holds(before, analysis, {better.move, better.verdict, *fault}));
        seen.insert(fault->why);
    }
    const Mistake& mistake = *review.mistake(index);
    if (const std::optional<Reason>& merit = mistake.merit) {
        EXPECT(claim_holds(before, analysis, {better.move, better.verdict, *merit}));
        EXPECT(merit->why < Why::keeps_out ||
               !claim_holds(before, analysis, {played.move, played.verdict, *merit}));
        seen.insert(merit->why);
    }
    for (const auto& [plan, move] :
         {std::pair(mistake.plan, played.move), std::pair(mistake.better_plan, better.move)}) {
        EXPECT(!plan || (plan->line[0] == move && plan_holds(before, *plan)));
    }
    EXPECT(claim_holds(before, analysis, better));
    EXPECT(better_text(review, index, {}).parts().size() > 1);
}

/// The result joins no board to a line that lacks it, and a review that speaks of the winner's line
/// names the one that won.
void check_same_line(const Review& review, Mark winner) {
    const std::optional<std::size_t> index = review.turning_point(other(winner));
    const std::optional<Plan> plan = index ? review.mistake(*index)->plan : std::nullopt;
    const CellSet line = review.game().position().final_line();
    const std::string reason = to_text(loss_text(review, {}));
    for (const Cell board : plan&& line.size() == 3 ? all_cells - line : CellSet{}) {
        EXPECT(!contains(reason, "the " + to_text(names::boards[board]) + ", on the way"));
    }
    if (plan && plan->aim.side == winner && line.size() == 3) {
        Passage comment;
        add_comment(comment, review, *index, {});
        EXPECT(contains(to_text(comment), to_text(names::line_in(line))));
    }
}

void check_review(const Review& review, std::set<Why>& seen) {
    const Game& game = review.game();
    INFO(name_of(game.rules()) << " " << letter_of(game.first()) << " " << to_digits(game.moves()));
    for (std::size_t index = 0; index < game.length(); ++index) {
        CAPTURE(index);
        const Verdict played = review.played(index)->verdict;
        if (const Analysis* replies = review.analysis(index + 1)) {
            const Verdict reply = replies->worth();
            EXPECT(played.is_proven() == reply.is_proven() &&
                   std::abs(played.score + reply.score - 1) < 0.001F);
        }
        if (review.mistake(index) != nullptr) {
            EXPECT(played.worth != Worth::win && review.analysis(index)->moves.size() > 1);
            check_fault(review, index, seen);
        }
    }
    if (const std::optional<Mark> winner = game.position().winner()) {
        const std::size_t first_turn = game.first() == winner ? 1 : 0;
        EXPECT(review.turning_point(other(*winner)) ||
               review.analysis(first_turn)->worth().worth == Worth::loss);
        const std::string reason = to_text(loss_text(review, {}));
        EXPECT(std::ranges::count(reason, '.') == 1 && !contains(reason, "{"));
        check_same_line(review, *winner);
    }
}

Game opened_by_o(const char* moves) {
    Game game(RuleSet::ultimate, Mark::o);
    play_moves(game, moves);
    return game;
}

} // namespace

TEST_CASE("a review agrees with itself, and every lost game has a turning point", "[coach][slow]") {
    Random random(Seed{13});
    std::set<Why> seen;
    for (int round = 0; round < repeats(20, 400); ++round) {
        for (const RuleSet rules : every<RuleSet>()) {
            for (const auto& [x, o] :
                 {std::pair(Level::easy, Level::medium), std::pair(Level::hard, Level::medium),
                  std::pair(Level::easy, Level::hard)}) {
                check_review(review_of(game_between(rules, x, o, random)), seen);
            }
        }
    }
    for (const Why why :
         {Why::gives_board, Why::gives_free_choice, Why::passes_up_board, Why::frees_for_board,
          Why::leaves_line, Why::lets_block, Why::lets_threaten, Why::frees_for_victory,
          Why::sends_to_victory, Why::keeps_out, Why::keeps_out_at_a_price}) {
        CAPTURE(index_of(why));
        CHECK(seen.contains(why));
    }
}

TEST_CASE("a game that stopped early is reviewed as truly as a finished one", "[coach]") {
    Random random(Seed{14});
    std::set<Why> seen;
    for (int round = 0; round < repeats(30, 400); ++round) {
        const Game whole = game_between(RuleSet::ultimate, Level::easy, Level::medium, random);
        const Review review = review_of(whole.truncated(whole.length() - 1 - random.below(8)));
        check_review(review, seen);
        if (const std::optional<Mark> loser = review.loser()) {
            EXPECT(review.turning_point(*loser));
        }
    }
}

TEST_CASE("the turning point is the mistake that cost most", "[coach]") {
    // O loses with 9; X lets the win go with 5; O loses again with 2.
    const Review twice = review_of(game_of(RuleSet::classic, "1 9 5 2 7 4 3"));
    CHECK(twice.mistake(1)->kind == Mistake::Kind::lost_game);
    CHECK(twice.mistake(2)->kind == Mistake::Kind::missed_win);
    CHECK(twice.turning_point(Mark::x) == 2U);
    CHECK(twice.turning_point(Mark::o) == 3U);
    CHECK(twice.next_mistake(2) == 3U);
    CHECK(twice.next_mistake(3) == 1U);

    // X goes from a win to a loss with 5, and later only from a draw to a loss.
    const Review thrown = review_of(game_of(RuleSet::classic, "9 3 7 1 5 8 6 4"));
    CHECK(thrown.turning_point(Mark::x) == 4U);
    CHECK_FALSE(review_of(game_of(RuleSet::classic, "5 7 9 1 4 6 8 2 3")).turning_point(Mark::x));
}

TEST_CASE("the summary speaks to the player, and names the opponent", "[coach]") {
    const auto summary = [](RuleSet rules, const char* moves, Mark learner,
                            std::optional<Mark> you) {
        const Voice voice{you, names::levels[Level::hard]};
        return to_text(summary_of(review_of(game_of(rules, moves)), learner, voice).sentence);
    };
    const char* const lost_by_o = "1 9 7 4 3 2 5";
    CHECK(summary(RuleSet::classic, lost_by_o, Mark::o, Mark::o) == "Move 2 cost you most");
    CHECK(summary(RuleSet::classic, lost_by_o, Mark::x, Mark::x) == "Move 2 cost Hard most");
    CHECK(summary(RuleSet::classic, lost_by_o, Mark::o, std::nullopt) == "Move 2 cost O most");
    CHECK(summary(RuleSet::classic, "1 5 9 3 7 4 8", Mark::o, Mark::o) ==
          "You were doing fine until move 4");
    CHECK(summary(RuleSet::classic, "1 5 9 3 7 4 8", Mark::x, Mark::x) ==
          "Hard was doing fine until move 4");
    CHECK(summary(RuleSet::classic, "1 9 5 2 7 4 3", Mark::x, Mark::x) ==
          "You won, despite move 3");
    // Games that were resigned: when lost, and when the chance had come back.
    CHECK(summary(RuleSet::classic, "1 9 7", Mark::o, Mark::o) == "Move 2 cost you most");
    CHECK(summary(RuleSet::classic, "1 9 5 2", Mark::x, Mark::x) == "Move 3 cost you most");
}

TEST_CASE("an Ultimate game that was won until move 40 opens there", "[coach][slow]") {
    const Review review = review_of(
        opened_by_o("51 17 79 97 76 66 62 26 61 11 14 43 38 82 22 24 42 25 54 44 48 81 16 63 39 98 "
                    "88 83 36 69 91 19 94 49 99 95 57 73 31 15 77 78 34 46 74 92 75 37 33"),
        {});
    CHECK(to_text(summary_of(review, Mark::x, {Mark::x}).sentence) ==
          "You were winning until move 40");
    CHECK(review.analysis(39)->worth().worth == Worth::win);
    CHECK(review.played(39)->verdict.worth == Worth::loss);
}

TEST_CASE("a better move is tried before it is recommended, and a side that was behind was not "
          "doing fine",
          "[coach][slow]") {
    // At a glance, 35 looks far better than 32. Its replies show that it is not.
    const Review overrated =
        review_of(game_of(RuleSet::ultimate,
                          "75 55 52 26 67 74 43 38 88 84 41 12 28 81 13 37 71 15 59 92 21 18 87 79 "
                          "94 47 77 73 36 65 58 83 32 24 46 62 27 76 61 25 54 49 98 85 51 39"),
                  {});
    CHECK(overrated.mistake(32) == nullptr);
    const Review behind = review_of(
        game_of(RuleSet::ultimate, "44 48 89 94 47 78 83 33 36 69 93 35 56 66 65 55 52 22 23 37 71 "
                                   "18 87 75 51 17 73 72 26 63 14 45 57 95 54 42 21 19"),
        {});
    CHECK(to_text(summary_of(behind, Mark::x, {Mark::x}).sentence) == "Move 29 cost you most");
}

TEST_CASE("a mistake is not praised, nor the better move faulted", "[coach]") {
    const Game game = opened_by_o(
        "99 92 22 24 48 82 26 65 51 12 21 13 31 11 52 23 34 49 98 86 62 27 76 66 63 37 75 53");
    const Position position = game.truncated(27).position();
    Search search;
    const Analysis analysis = analyse(position, search, {.nodes = 300});
    const Advice& played = *analysis.find(move_of(53));
    for (const Advice& better : analysis.moves) {
        const std::optional<Reason> merit = merit_of(position, better, played, move_of(31));
        CHECK((!merit || (merit->why != Why::gives_board && merit->why != Why::gives_free_choice &&
                          merit->why != played.reason.why)));
    }
}

TEST_CASE("a lost game of Ultimate is explained by its lines, and a proof is played to its end",
          "[coach][slow]") {
    Random random(Seed{15});
    int proven = 0;
    int played_out = 0;
    int squeezes = 0;
    for (int lost = 0; lost < repeats(12, 100);) {
        const Game game = game_between(RuleSet::ultimate, Level::easy, Level::medium, random);
        if (game.position().winner() != Mark::o) {
            continue;
        }
        ++lost;
        const Review review = review_of(game, {.hint_nodes = 20'000, .review_nodes = 3000});
        const std::size_t index = review.turning_point(Mark::x).value();
        const Mistake& mistake = *review.mistake(index);
        REQUIRE(mistake.plan);
        Game line = game.truncated(index);
        play_moves(line, to_digits(mistake.plan->line));
        proven += mistake.kind == Mistake::Kind::lost_game ? 1 : 0;
        played_out += line.position().winner() == Mark::o ? 1 : 0;
        squeezes += mistake.plan->squeeze ? 1 : 0;
    }
    CAPTURE(proven, played_out, squeezes);
    CHECK((squeezes > 0 && 10 * played_out >= 9 * proven));
}

TEST_CASE("the coach says who needs which board, and who runs out of safe cells", "[coach]") {
    const Review review = review_of(
        game_of(RuleSet::ultimate, "72 26 62 28 88 84 46 69 98 87 73 37 71 17 59 92 25 51 15 54 45 "
                                   "57 44 81 19 96 66 63 33"),
        {.hint_nodes = 5000, .review_nodes = 1000});
    REQUIRE(review.mistake(28) != nullptr);
    CHECK(to_text(better_text(review, 28, {Mark::x, names::rivals[Level::expert]})) ==
          "Better was 36. It wins the game within 2 turns, against any defence.\n"
          "You need only the bottom left board for the left column.\n"
          "As play goes on, Olive runs out of safe cells in the middle right board.");
}

TEST_CASE("a loss has its reason in one sentence, and a missed win is named", "[coach]") {
    const auto reason = [](RuleSet rules, const char* moves) {
        return to_text(loss_text(review_of(game_of(rules, moves)), {}));
    };
    CHECK(reason(RuleSet::classic, "1 9 7 4 3 2 5") == "Move 2 let X get two ways to win.");
    CHECK(reason(RuleSet::classic, "5 1 4 7 6") == "Move 4 left X a line to finish.");
    CHECK(reason(RuleSet::classic, "1 4 2 5 9 6") == "Move 5 passed up a win.");
    CHECK(reason(RuleSet::misere, "5 1 8 7 2") == "Move 5 made a line while a safe cell was left.");
    Passage missed;
    add_comment(missed, review_of(game_of(RuleSet::classic, "1 9 7 4 5")), 4, {});
    CHECK(to_text(missed) == "It passes up 3, which makes two ways to win.");
}

TEST_CASE("accuracy counts only real choices, and rises with a player's strength", "[coach]") {
    const Review perfect = review_of(game_of(RuleSet::classic, "5 7 9 1 4 6 8 2 3"));
    CHECK((perfect.accuracy(Mark::x) == 100 && perfect.accuracy(Mark::o) == 100));
    // After O's one choice, every move of O's loses.
    CHECK(review_of(game_of(RuleSet::classic, "1 9 7 4 3 2 5")).accuracy(Mark::o) == 0);
    CHECK_FALSE(review_of(game_of(RuleSet::classic, "5")).accuracy(Mark::x));

    Random random(Seed{16});
    Per<Mark, int> sums;
    for (int round = 0; round < 4; ++round) {
        const Review review =
            review_of(game_between(RuleSet::ultimate, Level::easy, Level::hard, random));
        for (const Mark mark : every<Mark>()) {
            sums[mark] += review.accuracy(mark).value();
        }
    }
    CHECK(sums[Mark::o] > sums[Mark::x] + 4 * 10);
}

TEST_CASE("a line is legal, and sees a quick win through", "[coach]") {
    Thinker thinker(Worker::Mode::at_once);
    const Review review = review_of(game_of(RuleSet::classic, "1 9 7 4 3 2 5"));
    Game game = review.game().truncated(1);
    Line line(Coach(thinker), game.position(), review.move_and_reply(1), review.played(1)->verdict);
    for (const Move move : line.finish()) {
        CHECK_FALSE(game.play(move));
    }
    CHECK(game.position().winner() == Mark::x);
    CHECK(game.length() == 7);
}
