// Turns SDL's surfaces into the atlas's pixels.
#include "gfx/bitmap.hpp"

#include <SDL.h>

#include <algorithm>
#include <stdexcept>

namespace ttt {

Bitmap Bitmap::from(const Surface& surface) {
    Bitmap bitmap(surface ? surface->w : 0, surface ? surface->h : 0);
    if (!surface ||
        SDL_ConvertPixels(bitmap.width, bitmap.height, surface->format->format, surface->pixels,
                          surface->pitch, SDL_PIXELFORMAT_RGBA32, bitmap.texels.data(),
                          bitmap.width * static_cast<int>(sizeof(Texel))) != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    return bitmap;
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
    for (std::ptrdiff_t y = 0; y < part.height; ++y) {
        std::copy_n(part.texels.begin() + y * part.width, part.width,
                    texels.begin() + (y + top) * width + left);
    }
}

} // namespace ttt
