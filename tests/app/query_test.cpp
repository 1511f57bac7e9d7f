// The options in a page's address.
#include "app/query.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

Query parse(const std::vector<const char*>& arguments) {
    return Query::parse(arguments, Settings{});
}

} // namespace

TEST_CASE("a wrong option in an address is named, another's is not, and the rest count", "[app]") {
    const auto [wrong, is_ours] = GENERATE(table<const char*, bool>({{"--theme=pink", true},
                                                                     {"--theme", true},
                                                                     {"--events=log.txt", true},
                                                                     {"--windowed", true},
                                                                     {"--v=1782203181", false},
                                                                     {"--mibextid=Zxz2cZ", false},
                                                                     {"--terminal", false},
                                                                     {"--version=3", false},
                                                                     {"--size=800x600", false},
                                                                     {"--", false}}));
    CAPTURE(wrong);
    const Query query = parse({"--fullscreen", wrong, "--rules=misere"});
    CHECK(query.skipped == (is_ours ? wrong + 2 : ""));
    CHECK(query.options.task == Options::Task::window);
    CHECK(query.options.fullscreen == true);
    CHECK(query.options.rules == RuleSet::misere);
}

TEST_CASE("moves in an address are judged by its rules, wherever those stand", "[app]") {
    CHECK(parse({"--moves=55 51", "--rules=ultimate"}).skipped.empty());
    const Query illegal = parse({"--moves=5 5"});
    CHECK(illegal.skipped == "moves=5 5");
    CHECK(!illegal.options.moves);
}
