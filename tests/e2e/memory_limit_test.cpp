#include "support/catch.hpp"
#include "support/running_game.hpp"

#include <sys/resource.h>

using namespace ttt::test;

TEST_CASE("an engine that is short of memory searches a smaller tree", "[command]") {
    // Each leaves room for the program and its libraries, but not for two whole pools.
    const auto mebibytes = static_cast<rlim_t>(GENERATE(90, 110, 130));
    const Finished finished = run({TTT_EXECUTABLE, "engine"}, "go nodes 200000\n", {}, [=] {
        const rlimit limit{mebibytes << 20, mebibytes << 20};
        setrlimit(RLIMIT_AS, &limit);
    });
    CAPTURE(mebibytes, finished.errors);
    CHECK(finished.status == 0);
    CHECK(finished.out.starts_with("info nodes 200000 "));
}
