#include "support/catch.hpp"
#include "support/test_catalogue.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

std::string moves(int count) {
    return to_text(tr_plural("{count} move", "{count} moves").with("count", count));
}

} // namespace

TEST_CASE("a count chooses the plural form by the language's own rule", "[text]") {
    CHECK(moves(0) + ", " + moves(1) + ", " + moves(2) == "0 moves, 1 move, 2 moves");
    const TestCatalogue polish("plurals");
    CHECK(moves(1) + ", " + moves(3) + ", " + moves(12) + ", " + moves(22) ==
          "1 ruch, 3 ruchy, 12 ruchów, 22 ruchy");
}

TEST_CASE("a message and the names in it are looked up when shown, not when made", "[text]") {
    const Message beat = tr("{mark} beat {level}").with("mark", "X").with("level", tr("Easy"));
    {
        const TestCatalogue polish("plurals");
        CHECK(to_text(beat) == "Łatwy: wygrywa X {typo}");
        CHECK(to_text(tr_as("result", "Draw")) == "Remis");
        CHECK(to_text(tr("Draw")) == "Draw");
        CHECK(to_text(Sentence{}).empty());
    }
    CHECK(to_text(beat) == "X beat Easy");
}

TEST_CASE("a value stays text, whatever its length or braces", "[text]") {
    const std::string name = "{mark} }{ " + std::string(1000, 'n');
    Passage passage = tr("{name} is {mark}.").with("name", name).with("mark", "O");
    passage.add(tr("One."));
    passage.add_line(tr("Two."));
    CHECK(to_text(passage) == name + " is O. One.\nTwo.");
}

TEST_CASE("a file that is no catalogue is refused, and the language stays", "[text]") {
    const TestCatalogue polish("plurals");
    CHECK_THROWS_AS(use_catalogue("This is no catalogue, but it is long enough for a header."),
                    std::runtime_error);
    CHECK(moves(1) == "1 ruch");
}
