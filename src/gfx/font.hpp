// The game's fonts.
#pragma once

#include "gfx/typeface.hpp"
#include "settings/language.hpp"

#include <functional>
#include <map>

namespace ttt {

/// Each letter comes from the first font that has it, and a font is opened only when one is needed
/// from it. What none has, as in a player's name, is left to the system. It needs no window, so
/// tests measure text as the game does.
class Font {
public:
    /// The width of a line at size 1.
    float width(std::string_view text);
    /// A whole line at once, so that it is kerned.
    TextLine render(std::string_view text, float pixels);

    /// Whether the system's fonts are not needed for it.
    bool has_letters(std::string_view text);
    std::size_t fonts_open() const { return typefaces_.size(); }

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };

    void follow_language();
    Typeface* typeface_for(char32_t letter);
    /// Calls `take` for each stretch of letters that one font draws, with null for the system's.
    void each_run(std::string_view text,
                  const std::function<void(Typeface*, const std::string&)>& take);

    Library library_;
    /// By the names of their files.
    std::map<std::string_view, Typeface> typefaces_;
    Language language_ = Language::en;
    std::map<std::string, float, std::less<>> widths_;
};

} // namespace ttt
