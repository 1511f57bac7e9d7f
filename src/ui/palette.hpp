// A theme's colours.
#pragma once

#include "base/enums.hpp"
#include "ui/colour.hpp"

#include <optional>
#include <string_view>

namespace ttt {

/// How a shape is drawn. A theme has one of the first three for its marks, and with a pencil the
/// board is drawn too.
enum class Style : std::uint8_t { flat, solid, pencil, blurred };
template <>
inline constexpr auto enum_names<Style> = spelled("flat", "solid", "pencil", "blurred");

/// Which of its two sets of colours a rival's stage has.
enum class Hour : std::uint8_t { evening, day };
template <>
inline constexpr auto enum_names<Hour> = spelled("evening", "day");

/// A theme's colours by role; assets/themes/dark.toml says what each is for.
struct Palette {
    Colour page;
    Colour page_rim;
    Colour well;
    Colour tile;
    Colour raised;
    Colour edge;
    Colour text;
    Colour soft_text;
    Colour focus;
    Colour on_focus;
    Colour x;
    Colour o;
    /// A piece is large, and so may be brighter than a word in its colour.
    Colour x_piece;
    Colour o_piece;
    Colour good;
    Colour bad;
    Colour star;
    /// The lines of ruled paper. Other themes leave them clear.
    Colour ruling;
    Colour margin;
    Style style = Style::flat;
    /// Nothing for a theme with no stages.
    std::optional<Hour> stages;

    bool is_light() const { return contrast(page, black) > contrast(page, white); }

    /// Reads assets/themes/NAME.toml.
    static Palette named(std::string_view name);
};

} // namespace ttt
