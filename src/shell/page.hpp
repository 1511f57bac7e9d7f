// The frames that scenes are laid out in.
#pragma once

#include "shell/context.hpp"
#include "ui/canvas.hpp"

#include <string_view>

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

/// A title and a column of buttons, with a board beside or between them.
struct MenuPage {
    /// `buttons_height` is what they would like; a `Stack` squeezes them into what there is.
    MenuPage(const Canvas& canvas, float buttons_height);

    Rect title;
    Align title_align;
    Rect buttons;
    Rect board;
    Rect footer;
};

void draw_heading(Canvas& canvas, const Rect& area, Sentence heading);

/// "Select" and "Back".
void draw_usual_prompts(Canvas& canvas, const Rect& footer, Device device);

} // namespace ttt
