// Measures and rasterises with SDL_ttf.
#include "gfx/typeface.hpp"

#include <utility>

namespace ttt {
namespace {

constexpr int measuring_size = 256;
/// Sizes are whole points, but at 9 dots an inch a point is an eighth of a pixel.
constexpr unsigned fine_dpi = 9;
constexpr float points_per_pixel = 72.0F / fine_dpi;

SDL_RWops* source_of(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

/// SDL_ttf's own bold would also widen each letter, and run a dense one's strokes together.
void thicken(Bitmap& bitmap) {
    for (Texel& texel : bitmap.texels) {
        const int bare = 255 - texel.coverage;
        texel.coverage = static_cast<std::uint8_t>(255 - bare * bare / 255);
    }
}

} // namespace

Typeface::Typeface(std::string_view bytes, bool is_thin)
    : measuring_(open(source_of(bytes), 0)), drawing_(open(source_of(bytes), 0)),
      is_thin_(is_thin) {}

Typeface::Typeface(const char* path, long index)
    : measuring_(open(SDL_RWFromFile(path, "rb"), index)),
      drawing_(open(SDL_RWFromFile(path, "rb"), index)) {}

Typeface::Face Typeface::open(SDL_RWops* source, long index) {
    Face face(TTF_OpenFontIndexRW(source, 1, measuring_size, index), TTF_CloseFont);
    if (!face) {
        throw std::runtime_error(TTF_GetError());
    }
    // Hinting would change the widths from one size to the next.
    TTF_SetFontHinting(face.get(), TTF_HINTING_NONE);
    return face;
}

float Typeface::width(const std::string& text) const {
    int width = 0;
    TTF_SizeUTF8(measuring_.get(), text.c_str(), &width, nullptr);
    return static_cast<float>(width) / measuring_size;
}

TextLine Typeface::render(const std::string& text, float pixels) {
    const int size = std::max(static_cast<int>(std::lround(pixels * points_per_pixel)), 8);
    if (std::exchange(drawing_size_, size) != size) {
        TTF_SetFontSizeDPI(drawing_.get(), size, fine_dpi, fine_dpi);
    }
    const OwnedSurface surface{TTF_RenderUTF8_Blended(drawing_.get(), text.c_str(), {0, 0, 0, 255}),
                               SDL_FreeSurface};
    // SDL_ttf refuses text with no width.
    if (!surface) {
        return {};
    }
    TextLine line{Bitmap::from(surface), TTF_FontAscent(drawing_.get())};
    if (is_thin_) {
        thicken(line.bitmap);
    }
    return line;
}

} // namespace ttt
