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

TEST_CASE("a wrong option in an address is named, and the others count", "[app]") {
    const char* wrong = GENERATE("--colour=red", "--theme=pink", "--theme", "--terminal", "--help",
                                 "--size=800x600", "--events=log.txt", "--windowed");
    CAPTURE(wrong);
    const Query query = parse({"--fullscreen", wrong, "--rules=misere"});
    REQUIRE(query.problems.size() == 1);
    CHECK(query.problems[0].starts_with('"' + std::string(wrong + 2) + '"'));
    CHECK(!contains(query.problems[0], "tictactoe --help"));
    CHECK(query.options.task == Options::Task::window);
    CHECK(query.options.fullscreen == true);
    CHECK(query.options.rules == RuleSet::misere);
}

TEST_CASE("moves in an address are judged by its rules, wherever those stand", "[app]") {
    CHECK(parse({"--moves=55 51", "--rules=ultimate"}).problems.empty());
    const Query illegal = parse({"--moves=5 5"});
    CHECK(illegal.problems.size() == 1);
    CHECK(!illegal.options.moves);
}
