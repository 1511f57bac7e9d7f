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
        const std::string digits = file[role].value_or(std::string("#00000000")) + "ff";
        const auto channel = [&digits](std::size_t index) {
            return static_cast<float>(std::stoi(digits.substr(1 + 2 * index, 2), nullptr, 16)) /
                   255;
        };
        return Colour{channel(0), channel(1), channel(2), channel(3)};
    };
    return {.page = colour("page"),
            .page_rim = colour("page_rim"),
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
            .x_piece = colour(file.contains("x_piece") ? "x_piece" : "x"),
            .o_piece = colour(file.contains("o_piece") ? "o_piece" : "o"),
            .good = colour("good"),
            .bad = colour("bad"),
            .star = colour("star"),
            .ruling = colour("ruling"),
            .margin = colour("margin"),
            .style = parse_name<Style>(file["style"].value_or("")).value(),
            .stages = parse_name<Hour>(file["stages"].value_or(""))};
}

} // namespace ttt
