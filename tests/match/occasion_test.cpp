// What a rival says must be true, and must not come round again soon.
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "text/banter.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

/// Of a game whose last move was the rival's or the person's, by the naive rules.
bool is_true(Occasion occasion, const Game& game, Mark rival) {
    const NaiveGame now = naive(game);
    const NaiveGame before = naive(game.truncated(game.length() - 1));
    const bool by_rival = game.position().turn() != rival;
    const char letter = letter_of(rival)[0];
    switch (occasion) {
    case Occasion::won: return now.result() == letter;
    case Occasion::lost: return now.result() == NaiveGame::other(letter);
    case Occasion::drew: return now.result() == '=';
    case Occasion::blocked:
    case Occasion::was_blocked:
        return by_rival == (occasion == Occasion::blocked) && now.wins().empty() &&
               std::ranges::count(before.passed().wins(), game.moves().back().cell().digit()) == 1;
    case Occasion::forked:
    case Occasion::was_forked:
        return by_rival == (occasion == Occasion::forked) && now.wins().empty() &&
               now.passed().wins().size() > 1;
    case Occasion::cornered:
        return !by_rival && std::ranges::all_of(now.moves(), [&](int cell) {
            return now.after(cell).result() == NaiveGame::other(letter);
        });
    case Occasion::took_board:
    case Occasion::lost_board:
        return game.position().board_outcome(game.moves().back().board()) ==
               win_for(occasion == Occasion::took_board ? rival : other(rival));
    case Occasion::has_free_choice: return !by_rival && !game.position().forced_board();
    case Occasion::greeting: break;
    }
    return false;
}

} // namespace

TEST_CASE("every occasion is true of its position", "[match]") {
    Random random(Seed{14});
    std::set<Occasion> seen;
    for (const RuleSet rules : every<RuleSet>()) {
        for (int round = 0; round < (rules == RuleSet::ultimate ? 5 : 200); ++round) {
            const Game whole = random_game(rules, random);

            for (std::size_t length = 1; length <= whole.length(); ++length) {
                const Game game = whole.truncated(length);
                if (const std::optional<Occasion> occasion = occasion_of(game, Mark::o)) {
                    CAPTURE(name_of(rules), to_digits(game.moves()), index_of(*occasion));
                    EXPECT(is_true(*occasion, game, Mark::o));
                    seen.insert(*occasion);
                }
            }
        }
    }
    CHECK(seen.size() == index_of(Occasion::has_free_choice));
}

TEST_CASE("a rival keeps quiet rather than repeat a line soon", "[match]") {
    Banter banter;
    std::vector<Sentence> said(40);
    std::ranges::generate(said, [&] { return banter.remark_for(Level::hard, Occasion::won).line; });
    CHECK(said[0] == remarks_for(Level::hard, Occasion::won)[0].line);
    CHECK((said[4].empty() && said[Banter::least_gap + 1] == said[0]));
    for (auto line = said.begin(); line + Banter::least_gap < said.end(); ++line) {
        CHECK((line->empty() || std::count(line, line + Banter::least_gap, *line) == 1));
    }
}

TEST_CASE("a rival who has lost praises the winner, and looks it", "[match]") {
    for (const Level level : every<Level>()) {
        for (const Remark& remark : remarks_for(level, Occasion::lost)) {
            CHECK(remark.mood == Mood::impressed);
        }
    }
    const std::vector<Remark> blocked = remarks_for(Level::easy, Occasion::was_blocked);
    CHECK((blocked.front().mood == Mood::impressed && blocked.back().mood == Mood::sulking));
}
