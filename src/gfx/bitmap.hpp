// Pixels on their way to the atlas.
#pragma once

#include "ui/geometry.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

struct SDL_Surface;

namespace ttt {

using OwnedSurface = std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>;

/// Premultiplied. A shape is white, and gets its colour when it is drawn, so that one picture
/// serves every theme. shaders/shaped.frag says what a pencil stroke and a solid piece keep here
/// instead.
struct Texel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t coverage = 0;
};

struct Bitmap {
    Bitmap(int columns, int rows)
        : width(columns), height(rows),
          texels(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows)) {}

    /// Throws if the surface is null.
    static Bitmap from(const OwnedSurface& surface);

    /// One of these must follow `from`.
    void whiten();
    void premultiply();

    /// What falls outside is left out.
    void paste(const Bitmap& part, int left, int top);
    /// It is blank where it reaches beyond this one.
    Bitmap part(const Rect& area) const;

    /// The least rectangle that holds all that can be seen.
    Rect ink() const;

    int width;
    int height;
    std::vector<Texel> texels;
};

struct TextLine {
    Bitmap bitmap{0, 0};
    /// Rows from the top.
    int baseline = 0;
};

} // namespace ttt
