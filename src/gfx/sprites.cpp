// Rasterises the SVG sprites with their glow or their grain.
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

/// Coverage, and the moment weighted by it.
struct Light {
    float amount = 0;
    float moment = 0;
};

/// A box blur along the rows, written out as columns: doing it twice blurs both ways.
void blur_and_turn(std::vector<Light>& image, std::vector<Light>& spare, std::size_t width,
                   std::size_t radius) {
    const std::size_t height = image.size() / width;
    const float share = 1 / static_cast<float>(2 * radius + 1);
    for (std::size_t y = 0; y < height; ++y) {
        Light sum;
        const auto add = [&](std::size_t x, float sign) {
            if (x < width) {
                sum.amount += sign * image[y * width + x].amount;
                sum.moment += sign * image[y * width + x].moment;
            }
        };
        for (std::size_t x = 0; x < radius; ++x) {
            add(x, 1);
        }
        for (std::size_t x = 0; x < width; ++x) {
            add(x + radius, 1);
            spare[x * height + y] = {sum.amount * share, sum.moment * share};
            add(x < radius ? width : x - radius, -1);
        }
    }
    image.swap(spare);
}

/// The halo takes the moment of the stroke beside it, so that it follows the pen.
void add_glow(Bitmap& bitmap) {
    constexpr float strength = 0.42F;
    const auto width = static_cast<std::size_t>(bitmap.width);
    const auto height = static_cast<std::size_t>(bitmap.height);
    std::vector<Light> halo;
    for (const Texel texel : bitmap.texels) {
        const auto amount = static_cast<float>(texel.coverage);
        halo.push_back({amount, amount * static_cast<float>(texel.red)});
    }
    std::vector<Light> spare(halo.size());
    for (int pass = 0; pass < 3; ++pass) {
        blur_and_turn(halo, spare, width, width / 22);
        blur_and_turn(halo, spare, height, width / 22);
    }
    for (std::size_t i = 0; i < halo.size(); ++i) {
        Texel& texel = bitmap.texels[i];
        if (texel.coverage == 0 && halo[i].amount > 1) {
            texel.red = static_cast<std::uint8_t>(
                std::clamp(halo[i].moment / halo[i].amount, 0.0F, 255.0F));
        }
        const float uncovered = 1 - static_cast<float>(texel.coverage) / 255;
        texel.coverage +=
            static_cast<std::uint8_t>(std::max(halo[i].amount, 0.0F) * strength * uncovered);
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
    if (style == Style::glowing) {
        add_glow(bitmap);
    } else if (style == Style::pencil) {
        add_grain(bitmap);
    }
    return bitmap;
}

OwnedSurface window_icon() {
    return load_svg("tictactoe.svg", 128);
}

} // namespace ttt
