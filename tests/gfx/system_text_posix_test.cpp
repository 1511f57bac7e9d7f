#include "gfx/font.hpp"
#include "support/catch.hpp"

using namespace ttt;

TEST_CASE("a name in a script that no built-in font has is drawn and shaped by the system's",
          "[gfx]") {
    Font font;
    // Two missing letters would be the same box.
    CHECK(font.width("ש") > 1.5F * font.width("ו"));
    // Arabic letters join, and so take less room than they do apart.
    CHECK(font.width("سسس") < 2.7F * font.width("س"));
    CHECK_FALSE(font.render("שרה", 40).bitmap.ink().is_empty());
}
