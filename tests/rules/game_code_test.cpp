#include "rules/game_code.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "text/catalogue.hpp"
#include "text/code_words.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

/// The clean code, or what is wrong.
std::string read(std::string_view text) {
    const std::variant<Game, CodeFault> found = game_in_text(text);
    const auto* fault = std::get_if<CodeFault>(&found);
    return fault == nullptr ? code_of(std::get<Game>(found)) : to_text(code_fault_text(*fault));
}

} // namespace

TEST_CASE("any game comes back from its code", "[rules]") {
    CHECK(code_of(game_of(RuleSet::classic, "5 1 9")) == "classic-x-519");
    CHECK(std::get<Game>(game_in_text("ultimate-o-555115")).position().turn() == Mark::x);
    Random random(Seed{3});
    for (int round = 0; round < 200; ++round) {
        const Game whole =
            random_game(random.pick(every<RuleSet>()), random, random.pick(every<Mark>()));
        const Game game = whole.truncated(random.below(whole.length() + 1));
        EXPECT(std::get<Game>(game_in_text(code_of(game))) == game);
    }
}

TEST_CASE("a code is read as messengers deliver it", "[rules]") {
    const char* text = GENERATE(
        "MISERE-X-519", " misere-x-519.\r\n", "\uFEFFMisère-x-519",
        "Your turn: misere-x-519, I think! 2 days ago", "(misere\u2011x\u2013519)",
        "_misere-x-519_", "mis\u00ADere-x-5\u200B19", "「misere-x-519」",
        "https://example.org/tic-x-2/?utm_source=a-o-1#misere-x-519",
        "https://example.org/#misere-x-519?fbclid=77",
        "https://example.org/#misere-x-519&utm_medium=x",
        "https://l.example.com/?u=https%3A%2F%2Fexample.org%2F%23mis%C3%A8re%2Dx-519&h=A1",
        "> misere-x-5\n> misere-x-51\nmisere-x-519", "misere-x-519 answers misere-x-51",
        "misere\u30FCx\uFF0D５１９", "\u200Emisere-x-\u200E519\u200F",
        "?text=Look%0Amisere-x-519%202%20days", "?u=%3Fgame%3Dmisere-x-519", "> misere-x-\r\n> 519",
        "misere-\nx-519", "misere-x-519\n12:30", "misere-x-519 2026", "misere-x-519...",
        "[example.org/#misere-x-5…](https://example.org/#misere-x-519)");
    CHECK(read(text) == "misere-x-519");
    CHECK(read("classic-o") == "classic-o-");
    CHECK(read("> ultimate-x-555\n> 11559\n> Your turn") == "ultimate-x-55511559");
    CHECK(read("classic-x-14253… 3") == "classic-x-14253");
}

TEST_CASE("a wrong code is refused with its cause", "[rules]") {
    const auto [text, cause] = GENERATE(table<std::string, const char*>(
        {{"", "no game code"},
         {"a classic-style game", "no game code"},
         {"classic-x519", "no game code"},
         {"clasic-x-519", "rule set \"clasic\""},
         {"classic-z-519", "\"z\" opens"},
         {"classic-x-515", "Move 3 (5) of the code is illegal. That cell is taken."},
         {"classic-x-510", "Move 3 (0)"},
         {"classic-x-5-1-9", "Move 2 (-)"},
         {"classic-x-5 1 9.", "More digits follow"},
         {"ultimate-x-555\n1\n", "More digits follow"},
         {"classic-x 519", "no game code"},
         {"ultimate-x-5551…", "may be missing"},
         {"classic-x-51a9", "Move 3 (a)"},
         {"classic-x-142536", "already over"},
         {"ultimate-x-555", "cut short"},
         {"ultimate-x-5511", "centre board"},
         {"vanishing-x-" + std::string(500, '1'), "too long"},
         {"classic-x-5" + std::string(70'000, ' '), "over 64 KiB"},
         {"classic-x-51 or classic-x-59", "different games"}}));
    CAPTURE(text.substr(0, 40), read(text));
    CHECK(contains(read(text), cause));
}
