// The frames that scenes are laid out in.
#pragma once

#include "ui/canvas.hpp"

namespace ttt {

/// The window within its margins, and the band along the bottom for prompts.
struct Page {
    /// A narrow window needs two rows for a long list of prompts.
    enum class Prompts : std::uint8_t { few, many };

    explicit Page(const Canvas& canvas, Prompts prompts = Prompts::few);

    /// Short of height: a small window, or large text.
    bool is_tight;
    Rect body;
    Rect footer;
};

/// A page under a row of tabs, which this draws, with its heading if there is room.
struct TabbedPage : Page {
    TabbedPage(Canvas& canvas, Sentence heading, Control tabs, std::span<const Sentence> labels,
               std::size_t selected);
};

/// A title and a column of buttons, with a board beside or between them.
struct MenuPage {
    /// `buttons_height` is what they would like; a `stack` squeezes them into what there is.
    MenuPage(const Canvas& canvas, float buttons_height);

    Rect title;
    Align title_align;
    Rect buttons;
    Rect board;
    Rect footer;
};

void draw_heading(Canvas& canvas, const Rect& area, const Message& heading);

} // namespace ttt
