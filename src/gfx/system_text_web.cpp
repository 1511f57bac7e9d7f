// The page draws it: web/page/lettering.js.
#include "base/page_web.hpp"
#include "gfx/system_text.hpp"

namespace ttt::system_text {

float width(const std::string& text) {
    return page::part("lettering").call<float>("width", text);
}

TextLine render(const std::string& text, float pixels) {
    const auto drawn = page::part("lettering").call<emscripten::val>("render", text, pixels);
    TextLine line{{drawn["width"].as<int>(), drawn["height"].as<int>()},
                  drawn["baseline"].as<int>()};
    const auto coverage = drawn["coverage"].as<std::string>();
    for (std::size_t i = 0; i < line.bitmap.texels.size(); ++i) {
        line.bitmap.texels[i].coverage = static_cast<std::uint8_t>(coverage.at(i));
    }
    return line;
}

} // namespace ttt::system_text
