// Reads a theme's file.
#include "ui/palette.hpp"

#include "ui/assets.hpp"

#include <toml++/toml.h>

#include <string>

namespace ttt {

Palette Palette::named(std::string_view name) {
    const toml::table file = toml::parse(asset("themes/" + std::string(name) + ".toml"));
    const auto colour = [&file](std::string_view role) {
        // "#rrggbb" or "#rrggbbaa"
        const std::string digits = file.at(role).value_or(std::string()) + "ff";
        const auto channel = [&digits](std::size_t index) {
            return static_cast<float>(std::stoi(digits.substr(1 + 2 * index, 2), nullptr, 16)) /
                   255;
        };
        return Colour{channel(0), channel(1), channel(2), channel(3)};
    };
    Backdrop backdrop{colour("backdrop"), colour("backdrop_rim")};
    if (file.contains("ruling")) {
        backdrop.ruling = colour("ruling");
        backdrop.margin = colour("margin");
    }
    return {.backdrop = backdrop,
            .well = colour("well"),
            .tile = colour("tile"),
            .raised = colour("raised"),
            .edge = colour("edge"),
            .text = colour("text"),
            .soft_text = colour("soft_text"),
            .focus = colour("focus"),
            .on_focus = colour("on_focus"),
            .x = colour("x"),
            .o = colour("o"),
            .good = colour("good"),
            .bad = colour("bad"),
            .star = colour("star"),
            .style = parse_name<Style>(file["style"].value_or("")).value()};
}

} // namespace ttt
