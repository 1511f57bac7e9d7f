#include "app/detail_governor.hpp"
#include "support/catch.hpp"

using namespace ttt;

namespace {

Detail after(DetailGovernor& governor, int frames, double seconds) {
    for (int frame = 0; frame < frames; ++frame) {
        governor.note(Seconds(seconds));
    }
    return governor.detail();
}

} // namespace

TEST_CASE("effects thin out where frames keep coming late, and come back", "[app]") {
    DetailGovernor governor;
    for (int scene = 0; scene < 20; ++scene) {
        after(governor, 8, 0.04);
        CHECK(after(governor, 30, 0.016) == Detail::full);
    }
    CHECK(after(governor, 30, 0.04) == Detail::less);
    CHECK(after(governor, 30, 0.04) == Detail::least);
    CHECK(after(governor, 600, 0.016) == Detail::least);
    CHECK(after(governor, 2000, 0.016) == Detail::full);
}
