// Turns SDL's surfaces into the atlas's pixels.
#include "gfx/bitmap.hpp"

#include <SDL.h>

#include <algorithm>
#include <stdexcept>

namespace ttt {

Bitmap Bitmap::from(const Surface& surface) {
    const Surface rgba(surface ? SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0)
                               : nullptr,
                       SDL_FreeSurface);
    if (!rgba) {
        throw std::runtime_error(SDL_GetError());
    }
    Bitmap bitmap(rgba->w, rgba->h);
    auto texel = bitmap.texels.begin();
    for (std::ptrdiff_t y = 0; y < rgba->h; ++y) {
        const std::uint8_t* pixel =
            static_cast<const std::uint8_t*>(rgba->pixels) + y * rgba->pitch;
        for (int x = 0; x < rgba->w; ++x, pixel += 4) {
            *texel++ = {pixel[3], pixel[0]};
        }
    }
    return bitmap;
}

void Bitmap::paste(const Bitmap& part, int left, int top) {
    for (std::ptrdiff_t y = 0; y < part.height; ++y) {
        std::copy_n(part.texels.begin() + y * part.width, part.width,
                    texels.begin() + (y + top) * width + left);
    }
}

} // namespace ttt
