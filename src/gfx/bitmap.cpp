// Turns SDL's surfaces into the atlas's pixels.
#include "gfx/bitmap.hpp"

#include <SDL.h>

#include <algorithm>
#include <stdexcept>

namespace ttt {

Bitmap Bitmap::from(const OwnedSurface& surface) {
    Bitmap bitmap(surface ? surface->w : 0, surface ? surface->h : 0);
    if (!surface ||
        SDL_ConvertPixels(bitmap.width, bitmap.height, surface->format->format, surface->pixels,
                          surface->pitch, SDL_PIXELFORMAT_RGBA32, bitmap.texels.data(),
                          bitmap.width * static_cast<int>(sizeof(Texel))) != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    return bitmap;
}

void Bitmap::whiten() {
    for (Texel& texel : texels) {
        texel.red = texel.green = texel.blue = texel.coverage;
    }
}

void Bitmap::premultiply() {
    for (Texel& texel : texels) {
        for (std::uint8_t* channel : {&texel.red, &texel.green, &texel.blue}) {
            *channel = static_cast<std::uint8_t>(*channel * texel.coverage / 255);
        }
    }
}

Rect Bitmap::ink() const {
    SDL_Rect ink{};
    for (int y = 0; y < height; ++y) {
        const std::span row(texels.begin() + std::ptrdiff_t{y} * width,
                            static_cast<std::size_t>(width));
        const auto first = std::ranges::find_if(row, &Texel::coverage);
        const auto last = std::ranges::find_if(row.rbegin(), row.rend(), &Texel::coverage).base();
        const SDL_Rect in_row{static_cast<int>(first - row.begin()), y,
                              static_cast<int>(last - first), 1};
        SDL_UnionRect(&ink, &in_row, &ink);
    }
    return {static_cast<float>(ink.x), static_cast<float>(ink.y), static_cast<float>(ink.w),
            static_cast<float>(ink.h)};
}

void Bitmap::paste(const Bitmap& part, int left, int top) {
    const int first = std::max(left, 0);
    const int count = std::min(left + part.width, width) - first;
    for (std::ptrdiff_t y = std::max(top, 0); count > 0 && y < std::min(top + part.height, height);
         ++y) {
        std::copy_n(part.texels.begin() + (y - top) * part.width + (first - left), count,
                    texels.begin() + y * width + first);
    }
}

Bitmap Bitmap::part(const Rect& area) const {
    Bitmap cut(static_cast<int>(area.w), static_cast<int>(area.h));
    cut.paste(*this, -static_cast<int>(area.x), -static_cast<int>(area.y));
    return cut;
}

} // namespace ttt
