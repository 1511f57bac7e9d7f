// The game's fonts.
#pragma once

#include "gfx/bitmap.hpp"

#include <SDL_ttf.h>

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace ttt {

/// Each letter comes from the first font that has it, and a font is opened only when one is needed
/// from it. It needs no window, so tests measure text as the game does.
class Font {
public:
    /// The width of a line at size 1.
    float width(std::string_view text);

    struct Line {
        Bitmap bitmap;
        /// Rows from the top.
        int baseline;
    };

    /// A whole line at once, so that it is kerned.
    Line render(std::string_view text, float pixels);

    std::size_t fonts_open() const;

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { TTF_Quit(); }
    };
    using Face = std::unique_ptr<TTF_Font, void (*)(TTF_Font*)>;

    struct Typeface {
        const char* file;
        /// Two, because changing a face's size empties its cache of glyphs.
        Face measuring{nullptr, TTF_CloseFont};
        Face drawing{nullptr, TTF_CloseFont};
        int drawing_size = 0;
    };

    static Face open(const char* file);
    Typeface& typeface_for(char32_t letter);
    /// Calls `take` for each stretch of letters that one font draws.
    void each_run(std::string_view text,
                  const std::function<void(Typeface&, const std::string&)>& take);

    Library library_;
    std::array<Typeface, 2> typefaces_{{{"font.ttf"}, {"fallback.ttf"}}};
    std::map<std::string, float, std::less<>> widths_;
};

} // namespace ttt
