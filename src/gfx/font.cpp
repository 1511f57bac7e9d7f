#include "gfx/font.hpp"

#include "ui/assets.hpp"

#include <cmath>
#include <stdexcept>

namespace ttt {
namespace {

constexpr int measuring_size = 256;
constexpr std::size_t most_widths_kept = 4096;

/// Sizes are whole points, but at 9 dots an inch a point is an eighth of a pixel.
constexpr unsigned fine_dpi = 9;
constexpr float points_per_pixel = 72.0F / fine_dpi;

} // namespace

Font::Library::Library() {
    if (TTF_Init() != 0) {
        throw std::runtime_error(TTF_GetError());
    }
}

Font::Font() : measuring_(open()), drawing_(open()) {
    // Hinting would change the widths from one size to the next.
    TTF_SetFontHinting(measuring_.get(), TTF_HINTING_NONE);
    TTF_SetFontHinting(drawing_.get(), TTF_HINTING_NONE);
}

Font::Face Font::open() {
    const std::string_view file = asset("font.ttf");
    Face face(TTF_OpenFontRW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1,
                             measuring_size),
              TTF_CloseFont);
    if (!face) {
        throw std::runtime_error(TTF_GetError());
    }
    return face;
}

float Font::width(std::string_view text) {
    if (const auto known = widths_.find(text); known != widths_.end()) {
        return known->second;
    }
    if (widths_.size() >= most_widths_kept) {
        widths_.clear();
    }
    const std::string line(text);
    int width = 0;
    TTF_SizeUTF8(measuring_.get(), line.c_str(), &width, nullptr);
    return widths_[line] = static_cast<float>(width) / measuring_size;
}

Font::Line Font::render(std::string_view text, float pixels) {
    const int size = std::max(static_cast<int>(std::lround(pixels * points_per_pixel)), 8);
    if (size != drawing_size_) {
        drawing_size_ = size;
        TTF_SetFontSizeDPI(drawing_.get(), size, fine_dpi, fine_dpi);
    }
    const Surface surface(
        TTF_RenderUTF8_Blended(drawing_.get(), std::string(text).c_str(), {0, 0, 0, 255}),
        SDL_FreeSurface);
    // SDL_ttf refuses text with no width, such as a lone space.
    return {surface ? Bitmap::from(surface) : Bitmap(1, 1), TTF_FontAscent(drawing_.get())};
}

} // namespace ttt
