#include "ai/small_players.hpp"
#include "ai/solver.hpp"
#include "coach/review.hpp"
#include "support/catch.hpp"
#include "support/claims.hpp"
#include "support/positions.hpp"
#include "text/catalogue.hpp"
#include "text/coach_words.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

Analysis analysis_of(const Position& position, std::uint64_t nodes = 300) {
    static Search search;
    return analyse(position, search, {.nodes = nodes});
}

/// Checks every move's reason, and notes which kinds came up.
void check_reasons(const Game& game, std::set<Why>& seen) {
    const Position& position = game.position();
    if (position.outcome()) {
        return;
    }
    const Analysis analysis = analysis_of(position);
    EXPECT(analysis.moves.size() == position.legal_moves().size());
    EXPECT(position.is_nested() || analysis.best().verdict == solve(position.small()));
    for (const Advice& advice : analysis.moves) {
        const std::string words = to_text(reason_text(position, advice, {}));
        if (!words.starts_with("It ") || contains(words, "{") ||
            !claim_holds(game, analysis, advice)) {
            FAIL(name_of(game.rules()) << " " << to_digits(game.moves()) << ": "
                                       << to_digits(advice.move) << " " << words);
        }
        seen.insert(advice.reason.why);
    }
}

Review review_of(const Game& game) {
    Review review(game);
    for (std::size_t index = 0; index < game.length(); ++index) {
        review.add(index, analysis_of(game.truncated(index).position()));
    }
    return review;
}

/// Follows the hints as X, against every move that the opponent might make.
void follow_hints(const Position& position, bool against_medium, bool must_win) {
    if (position.outcome()) {
        EXPECT(must_win ? position.winner() == Mark::x : position.winner() != Mark::o);
    } else if (position.turn() == Mark::x) {
        const bool can_win = solve(position.small()).worth == Worth::win;
        follow_hints(position.after(analysis_of(position).best().move), against_medium,
                     must_win || can_win);
    } else {
        Random random(Seed{8});
        std::set<Move> replies;
        for (int i = 0; i < 60; ++i) {
            replies.insert(against_medium
                               ? Move(choose_cell(position.small(), Level::medium, random))
                               : position.legal_moves()[static_cast<std::size_t>(i) %
                                                        position.legal_moves().size()]);
        }
        for (const Move reply : replies) {
            follow_hints(position.after(reply), against_medium, must_win);
        }
    }
}

} // namespace

TEST_CASE("in every position the hint is optimal and every reason is true", "[coach][slow]") {
    std::set<Why> seen;
    for (const RuleSet rules : small_rule_sets) {
        for (const Game& game : every_position(rules)) {
            check_reasons(game, seen);
        }
    }
    Random random(Seed{9});
    for (int round = 0; round < repeats(150, 3000); ++round) {
        for (Game game :
             {Game(RuleSet::ultimate, Mark::o), endless_vanishing_game(48 + random.below(11))}) {
            while (!game.position().outcome()) {
                check_reasons(game, seen);
                game.play(random.pick(game.position().legal_moves()));
            }
        }
    }
    for (std::size_t why = 0; why <= index_of(Why::sends_harmless); ++why) {
        CAPTURE(why);
        CHECK(seen.contains(static_cast<Why>(why)));
    }
}

TEST_CASE("a beginner who follows hints never loses classic, and wins when it can be won",
          "[coach]") {
    for (const Mark first : every<Mark>()) {
        follow_hints(Position(RuleSet::classic, first), false, false);
    }
    // Moving first, the textbook player can always be beaten.
    follow_hints(Position(RuleSet::classic, Mark::x), true, true);
}

TEST_CASE("hints name cells by the digits on screen, and admit a lost position", "[coach]") {
    const auto hint = [](const char* moves, Keypad keypad) {
        const Position position = game_of(RuleSet::classic, moves).position();
        return to_text(hint_text(position, analysis_of(position).best(), keypad));
    };
    CHECK(hint("1 9 7 4", {}) == "Hint: play 3. It makes two threats at once, at 2 and 5.");
    CHECK(hint("1 9 7 4", {true}) == "Hint: play 9. It makes two threats at once, at 8 and 5.");
    CHECK(hint("1 9 7", {}) == "X can win whatever O does. Playing 4 holds out longest.");
}

TEST_CASE("the turning point is the player's last mistake, or else the opponent's", "[coach]") {
    // O loses with 9; X lets the win go with 5; O loses again with 2.
    const Review twice = review_of(game_of(RuleSet::classic, "1 9 5 2 7 4 3"));
    CHECK(twice.mistake(1) == Mistake::lost_game);
    CHECK(twice.mistake(2) == Mistake::missed_win);
    CHECK(twice.turning_point(Mark::x) == 2U);
    CHECK(twice.turning_point(Mark::o) == 3U);
    CHECK(to_text(review_comment(twice, 2, {}))
              .starts_with("X played 5. It only draws.\nBetter was "));

    CHECK(review_of(game_of(RuleSet::classic, "1 9 7 4 3 2 5")).turning_point(Mark::x) == 1U);
    CHECK_FALSE(review_of(game_of(RuleSet::classic, "5 7 9 1 4 6 8 2 3")).turning_point(Mark::x));
}
