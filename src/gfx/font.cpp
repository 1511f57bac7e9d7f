// Measures and rasterises text, each run in the first font that has its letters.
#include "gfx/font.hpp"

#include "ui/assets.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace ttt {
namespace {

constexpr int measuring_size = 256;
constexpr std::size_t most_widths_kept = 4096;

/// Sizes are whole points, but at 9 dots an inch a point is an eighth of a pixel.
constexpr unsigned fine_dpi = 9;
constexpr float points_per_pixel = 72.0F / fine_dpi;

/// Side by side, on one baseline.
Font::Line joined(const Font::Line& left, const Font::Line& right) {
    const int baseline = std::max(left.baseline, right.baseline);
    const int below =
        std::max(left.bitmap.height - left.baseline, right.bitmap.height - right.baseline);
    Bitmap both(left.bitmap.width + right.bitmap.width, baseline + below);
    both.paste(left.bitmap, 0, baseline - left.baseline);
    both.paste(right.bitmap, left.bitmap.width, baseline - right.baseline);
    return {both, baseline};
}

} // namespace

Font::Library::Library() {
    if (TTF_Init() != 0) {
        throw std::runtime_error(TTF_GetError());
    }
}

Font::Face Font::open(const char* name) {
    const std::string_view file = asset(name);
    Face face(TTF_OpenFontRW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1,
                             measuring_size),
              TTF_CloseFont);
    if (!face) {
        throw std::runtime_error(TTF_GetError());
    }
    // Hinting would change the widths from one size to the next.
    TTF_SetFontHinting(face.get(), TTF_HINTING_NONE);
    return face;
}

std::size_t Font::fonts_open() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        typefaces_, [](const Typeface& one) { return one.measuring != nullptr; }));
}

Font::Typeface& Font::typeface_for(char32_t letter) {
    for (Typeface& typeface : typefaces_) {
        if (!typeface.measuring) {
            typeface.measuring = open(typeface.file);
            typeface.drawing = open(typeface.file);
        }
        if (TTF_GlyphIsProvided32(typeface.measuring.get(), letter) != 0) {
            return typeface;
        }
    }
    return typefaces_.front();
}

void Font::each_run(std::string_view text,
                    const std::function<void(Typeface&, const std::string&)>& take) {
    Typeface* current = nullptr;
    std::string run;
    for (auto next = text.begin(); next != text.end();) {
        const auto start = next;
        Typeface& typeface =
            typeface_for(boost::locale::utf::utf_traits<char>::decode(next, text.end()));
        if (current != nullptr && current != &typeface) {
            take(*current, std::exchange(run, {}));
        }
        current = &typeface;
        run.append(start, next);
    }
    if (current != nullptr) {
        take(*current, run);
    }
}

float Font::width(std::string_view text) {
    if (const auto known = widths_.find(text); known != widths_.end()) {
        return known->second;
    }
    if (widths_.size() >= most_widths_kept) {
        widths_.clear();
    }
    int total = 0;
    each_run(text, [&total](Typeface& typeface, const std::string& run) {
        int width = 0;
        TTF_SizeUTF8(typeface.measuring.get(), run.c_str(), &width, nullptr);
        total += width;
    });
    return widths_[std::string(text)] = static_cast<float>(total) / measuring_size;
}

Font::Line Font::render(std::string_view text, float pixels) {
    const int size = std::max(static_cast<int>(std::lround(pixels * points_per_pixel)), 8);
    Line line{Bitmap(0, 0), 0};
    each_run(text, [&](Typeface& typeface, const std::string& run) {
        TTF_Font* face = typeface.drawing.get();
        if (std::exchange(typeface.drawing_size, size) != size) {
            TTF_SetFontSizeDPI(face, size, fine_dpi, fine_dpi);
        }
        // SDL_ttf refuses text with no width.
        if (const Surface surface{TTF_RenderUTF8_Blended(face, run.c_str(), {0, 0, 0, 255}),
                                  SDL_FreeSurface}) {
            line = joined(line, {Bitmap::from(surface), TTF_FontAscent(face)});
        }
    });
    return line;
}

} // namespace ttt
