// Pixels on their way to the atlas.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

struct SDL_Surface;

namespace ttt {

using Surface = std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>;

/// Colour is added when drawing, so that one picture serves every theme.
struct Texel {
    std::uint8_t coverage = 0;
    /// When the pen passes, for a mark that is drawn stroke by stroke.
    std::uint8_t moment = 0;
};

struct Bitmap {
    Bitmap(int columns, int rows)
        : width(columns), height(rows),
          texels(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows)) {}

    /// Alpha becomes coverage, and red the moment. Throws if the surface is null.
    static Bitmap from(const Surface& surface);

    /// It must fit.
    void paste(const Bitmap& part, int left, int top);

    int width;
    int height;
    std::vector<Texel> texels;
};

} // namespace ttt
