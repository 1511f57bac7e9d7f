#include "ai/small_players.hpp"
#include "ai/solver.hpp"
#include "support/catch.hpp"
#include "support/claims.hpp"
#include "support/positions.hpp"
#include "support/verdicts.hpp"
#include "text/catalogue.hpp"
#include "text/coach/coach_words.hpp"
#include "text/names.hpp"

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
        const std::string words = to_text(reason_text(position, advice.move, advice.reason, {}));
        if (!words.ends_with(".") || contains(words, "{") || !claim_holds(game, analysis, advice)) {
            FAIL(name_of(game.rules()) << " " << to_digits(game.moves()) << ": "
                                       << to_digits(advice.move) << " " << words);
        }
        seen.insert(advice.reason.why);
    }
}

std::string hint(const char* moves, const Voice& voice) {
    const Position position = game_of(RuleSet::classic, moves).position();
    return to_text(hint_text(position, hint_from(position, analysis_of(position)), voice));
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

TEST_CASE("the naive checker turns down a verdict that says too much", "[coach]") {
    const Game won = game_of(RuleSet::ultimate,
                             "72 26 62 28 88 84 46 69 98 87 73 37 71 17 59 92 25 51 15 54 45 57 44 "
                             "81 19 96 66 63 36");
    CHECK(verdict_holds(won, Verdict::win_in(3)));
    const Game forked = game_of(RuleSet::classic, "1 9 7 4 3");
    CHECK(verdict_holds(forked, Verdict::win_in(3)));
    for (const Verdict wrong : {Verdict::win_in(1), Verdict::draw(), Verdict::loss_in(4)}) {
        CHECK_FALSE(verdict_holds(won, wrong));
        CHECK_FALSE(verdict_holds(forked, wrong));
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

TEST_CASE("a move is not credited with a threat that was there, or a trap that it has filled",
          "[coach]") {
    const auto reason = [](const char* moves, int move) {
        const Position position = game_of(RuleSet::classic, moves).position();
        return to_text(reason_text(position, move_of(move),
                                   analysis_of(position).find(move_of(move))->reason, {}));
    };
    CHECK(reason("1 5 2 8", 9) == "It passes up a win at 3.");
    CHECK(reason("1 5 2 8", 4) == "It passes up a win at 3.");
    CHECK(reason("1 4 2 5", 9) == "It passes up a win at 3, and lets O win at 6.");
    CHECK(reason("5 1 9", 3) == "It forces a block at 2, which leaves no time for a trap at 8.");
}

TEST_CASE("hints name cells by the digits on screen, or else by letters", "[coach]") {
    CHECK(hint("1 9 7 4", {}) == "Hint: play 3. It makes two threats at once, at 2 and 5.");
    CHECK(hint("1 9 7 4", {.keypad = Keypad{true}}) ==
          "Hint: play 9. It makes two threats at once, at 8 and 5.");
    CHECK(hint("1 9 7 4", {.keypad = std::nullopt}) ==
          "Hint: play A. It makes two threats at once, at B and C.");
}

TEST_CASE("a hint in a lost position shows the threats, and holds out only if one move does",
          "[coach]") {
    CHECK(hint("1 9 7", {}) ==
          "X can win whatever you do. Playing 4 holds out longest. Watch out for a reply at 3.");
    CHECK(hint("1 9 7 4 3", {.opponent = names::levels[Level::hard]}) ==
          "Whatever you play, Hard wins next turn, at 2 or 5.");
    for (const RuleSet rules : {RuleSet::classic, RuleSet::misere}) {
        for (const Game& game : every_position(rules)) {
            if (!game.position().outcome()) {
                const Analysis analysis = analysis_of(game.position());
                const Hint given = hint_from(game.position(), analysis);
                EXPECT(given.outlook != Hint::Outlook::holds_out_longest ||
                       analysis.best().verdict.plies > analysis.moves.back().verdict.plies);
                EXPECT(analysis.best().verdict.worth != Worth::loss ||
                       analysis.best().verdict.plies == 1 || !given.reason.spots.empty());
            }
        }
    }
}
