#pragma once

#include "gfx/bitmap.hpp"

#include <SDL_ttf.h>

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace ttt {

/// The built-in font. It needs no window, so tests measure text as the game does.
class Font {
public:
    Font();

    /// The width of a line at size 1.
    float width(std::string_view text);

    struct Line {
        Bitmap bitmap;
        /// Rows from the top.
        int baseline;
    };

    /// A whole line at once, so that it is kerned.
    Line render(std::string_view text, float pixels);

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { TTF_Quit(); }
    };
    using Face = std::unique_ptr<TTF_Font, void (*)(TTF_Font*)>;

    static Face open();

    Library library_;
    /// Two, because changing a face's size empties its cache of glyphs.
    Face measuring_;
    Face drawing_;
    int drawing_size_ = 0;
    std::map<std::string, float, std::less<>> widths_;
};

} // namespace ttt
