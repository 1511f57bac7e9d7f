// Rasterises the SVG sprites flat, solid, blurred or in pencil.
#include "gfx/sprites.hpp"

#include "base/random.hpp"
#include "ui/assets.hpp"

#include <SDL_image.h>

namespace ttt {
namespace {

OwnedSurface load_svg(std::string_view name, int pixels) {
    const std::string_view file = asset(name);
    SDL_RWops* source = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
    OwnedSurface surface(IMG_LoadSizedSVG_RW(source, pixels, 0), SDL_FreeSurface);
    SDL_RWclose(source);
    return surface;
}

/// Coverage from 0 to 1, row by row.
using Shape = std::vector<float>;

/// A box blur along the rows, written out as columns: doing it twice blurs both ways.
Shape blurred_and_turned(const Shape& shape, std::size_t width, std::size_t radius) {
    const std::size_t height = shape.size() / width;
    const float share = 1 / static_cast<float>(2 * radius + 1);
    Shape turned(shape.size());
    for (std::size_t y = 0; y < height; ++y) {
        const auto at = [&](std::size_t x) { return x < width ? shape[y * width + x] : 0; };
        float sum = 0;
        for (std::size_t x = 0; x < radius; ++x) {
            sum += at(x);
        }
        for (std::size_t x = 0; x < width; ++x) {
            sum += at(x + radius);
            turned[x * height + y] = sum * share;
            sum -= x < radius ? 0 : at(x - radius);
        }
    }
    return turned;
}

Shape blurred(const Bitmap& bitmap, std::size_t radius) {
    Shape shape(bitmap.texels.size());
    std::ranges::transform(bitmap.texels, shape.begin(),
                           [](Texel texel) { return static_cast<float>(texel.coverage) / 255; });
    for (const int length : {bitmap.width, bitmap.height, bitmap.width, bitmap.height}) {
        shape = blurred_and_turned(shape, static_cast<std::size_t>(length), radius);
    }
    return shape;
}

std::uint8_t byte_of(float share) {
    return static_cast<std::uint8_t>(std::clamp(share, 0.0F, 1.0F) * 255);
}

void blur(Bitmap& bitmap) {
    const Shape shape = blurred(bitmap, static_cast<std::size_t>(bitmap.width / 24));
    std::ranges::transform(shape, bitmap.texels.begin(),
                           [](float share) { return Texel{.coverage = byte_of(share)}; });
    bitmap.whiten();
}

/// Rounds the shape's edges, and gives it a side below. shaders/shaped.frag lights the result.
void make_solid(Bitmap& bitmap) {
    const auto width = static_cast<std::size_t>(bitmap.width);
    const std::size_t bevel = std::max<std::size_t>(width / 44, 1);
    const std::size_t depth = std::max<std::size_t>(width / 17, 1);
    const Shape height = blurred(bitmap, bevel);
    const std::vector<Texel> top = bitmap.texels;
    const auto slope = [&](std::size_t at, std::size_t step, float share) {
        const float fall =
            at >= step && at + step < height.size() ? height[at - step] - height[at + step] : 0;
        return byte_of(0.5F + share * fall * (0.62F * static_cast<float>(bevel) + 0.3F));
    };
    for (std::size_t i = 0; i < top.size(); ++i) {
        std::uint8_t coverage = top[i].coverage;
        for (std::size_t up = 1; up <= std::min(depth, i / width) && coverage < 255; ++up) {
            coverage = std::max(coverage, top[i - up * width].coverage);
        }
        const float of_top = static_cast<float>(top[i].coverage) /
                             static_cast<float>(std::max<std::uint8_t>(coverage, 1));
        bitmap.texels[i] = {slope(i, 1, of_top), slope(i, width, of_top), byte_of(of_top),
                            coverage};
    }
}

/// Lead catches on the paper's tooth, which has specks of two sizes.
void add_grain(Bitmap& bitmap) {
    const auto width = static_cast<std::size_t>(bitmap.width);
    const auto tooth = [width](std::size_t x, std::size_t y) {
        return Random(Seed{y * width + x}).fraction();
    };
    for (std::size_t i = 0; i < bitmap.texels.size(); ++i) {
        if (std::uint8_t& coverage = bitmap.texels[i].coverage; coverage > 0) {
            const float height = tooth(i % width, i / width) + tooth(i % width / 2, i / width / 2);
            coverage = static_cast<std::uint8_t>(static_cast<float>(coverage) *
                                                 std::min(0.2F + 0.72F * height, 1.0F));
        }
    }
}

} // namespace

Bitmap rasterise(Sprite sprite, int width, Style style) {
    Bitmap bitmap = Bitmap::from(
        load_svg(std::string("sprites/").append(name_of(sprite)).append(".svg"), width));
    switch (style) {
    case Style::flat: has_own_colours(sprite) ? bitmap.premultiply() : bitmap.whiten(); break;
    case Style::solid: make_solid(bitmap); break;
    case Style::pencil: add_grain(bitmap); break;
    case Style::blurred: blur(bitmap); break;
    }
    return bitmap;
}

OwnedSurface window_icon() {
    return load_svg("tictactoe.svg", 128);
}

} // namespace ttt
