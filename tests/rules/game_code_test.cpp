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
    const std::variant<SentGame, CodeFault> found = game_in_text(text);
    const auto* fault = std::get_if<CodeFault>(&found);
    if (fault != nullptr) {
        return to_text(code_fault_text(*fault));
    }
    const auto& [game, id] = std::get<SentGame>(found);
    const std::string code = code_of(game, id.value_or(GameId{}));
    return id ? code : code.substr(0, code.rfind('-'));
}

} // namespace

TEST_CASE("any game comes back from its code", "[rules]") {
    // Codes that are out there must go on opening.
    CHECK(code_of(game_of(RuleSet::classic, "5 1 9"), GameId{123'456'789'012'345}) ==
          "classic-x-519-k3de17rf9km92x");
    CHECK(std::get<SentGame>(game_in_text("ultimate-o-555115")).game.position().turn() == Mark::x);
    Random random(Seed{3});
    for (int round = 0; round < 200; ++round) {
        const Game whole =
            random_game(random.pick(every<RuleSet>()), random, random.pick(every<Mark>()));
        const Game game = whole.truncated(random.below(whole.length() + 1));
        const auto id = static_cast<GameId>(random.next() >> random.below(64));
        const auto sent = std::get<SentGame>(game_in_text(code_of(game, id)));
        EXPECT(sent.game == game && sent.id == id);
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
        "misere-\nx-519", "misere-x-519\n12:30", "misere-x-519 2026",
        "misere-x-519 1987 was a good year", "misere-x-519 - your turn",
        "[example.org/#misere-x-5…](https://example.org/#misere-x-519)");
    CHECK(read(text) == "misere-x-519");
    CHECK(read("classic-o") == "classic-o-");
    CHECK(read("> ultimate-x-555\n> 11559\n> Your turn") == "ultimate-x-55511559");
    CHECK(read("classic-x-14253… 3") == "classic-x-14253");
}

TEST_CASE("a code with an id is whole however it is wrapped, and whatever follows", "[rules]") {
    const std::string code = code_of(game_of(RuleSet::ultimate, "55 51 15 59"), new_game_id());
    for (const char* after :
         {"...", "…", " 1987 was a good year", "\n5555", "?fbclid=7", "-thanks"}) {
        CHECK(read(code + after) == code);
    }
    for (std::size_t at = std::string_view("ultimate-x").size(); at < code.size(); ++at) {
        CAPTURE(at);
        CHECK(read(std::string(code).insert(at, "\r\n> ")) == code);
    }
    CHECK(read("[ultimate-x-5551…](https://example.org/#" + code + ")") == code);
    CHECK(contains(read(code + ' ' + code_of(game_of(RuleSet::ultimate, "55"), GameId{1})),
                   "different games"));
}

TEST_CASE("a code with an id is refused when it is cut there, or altered anywhere", "[rules]") {
    const std::string code =
        code_of(game_of(RuleSet::classic, "5 1 9"), GameId{987'654'321'098'765});
    const auto is_refused = [](const std::string& text) {
        return std::holds_alternative<CodeFault>(game_in_text(text));
    };
    for (std::size_t at = code.rfind('-') + 1; at < code.size(); ++at) {
        CHECK(contains(read(code.substr(0, at)), "cut short or has been changed"));
    }
    for (std::size_t at = 0; at < code.size(); ++at) {
        for (const char other : std::string_view("27aox")) {
            CAPTURE(at, other);
            CHECK((other == code[at] || is_refused(std::string(code).replace(at, 1, 1, other))));
        }
        CHECK(is_refused(std::string(code).erase(at, 1)));
    }
    CHECK(is_refused("misere" + code.substr(code.find('-'))));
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
         {"ultimate-x-5551...", "may be missing"},
         {"ultimate-x-5551\n1559 is my move", "More digits follow"},
         {"classic-x-519-", "cut short or has been changed"},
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
