// One font file.
#pragma once

#include "gfx/bitmap.hpp"

#include <SDL_ttf.h>

#include <array>
#include <string>

namespace ttt {

class Typeface {
public:
    /// The bytes must outlive it. One that `is_thin` is thickened, to stand beside bold letters.
    Typeface(std::string_view bytes, bool is_thin);
    /// `index` picks one of a collection.
    Typeface(const char* path, long index);

    bool has(char32_t letter) const { return TTF_GlyphIsProvided32(measuring_.get(), letter) != 0; }
    /// At size 1.
    float width(const std::string& text) const;
    TextLine render(const std::string& text, float pixels);

    /// Both faces, for setting how they shape text.
    std::array<TTF_Font*, 2> faces() const { return {measuring_.get(), drawing_.get()}; }

private:
    using Face = std::unique_ptr<TTF_Font, void (*)(TTF_Font*)>;

    static Face open(SDL_RWops* source, long index);

    /// Two, because changing a face's size empties its cache of glyphs.
    Face measuring_;
    Face drawing_;
    int drawing_size_ = 0;
    bool is_thin_ = false;
};

} // namespace ttt
