#include "gfx/font.hpp"
#include "support/catch.hpp"

using namespace ttt;

TEST_CASE("a letter that the font lacks comes from the next, which is opened only then", "[gfx]") {
    Font font;
    const float latin = font.width("Misère − Žofia");
    CHECK(font.fonts_open() == 1);
    // Two missing letters would be the same box.
    CHECK(font.width("Ж") > 1.2F * font.width("Г"));
    CHECK(font.fonts_open() == 2);
    CHECK(font.width("Misère − ŽofiaЖ") == latin + font.width("Ж"));
    CHECK(font.render("aЖ", 40).bitmap.width ==
          font.render("a", 40).bitmap.width + font.render("Ж", 40).bitmap.width);
    CHECK(font.width("\xFF\xC3") == 0);
}
