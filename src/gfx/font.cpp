// Measures and rasterises text, each run in the first font that has its letters.
#include "gfx/font.hpp"

#include "base/name.hpp"
#include "gfx/system_text.hpp"
#include "ui/assets.hpp"
#include "ui/language_in_use.hpp"

#include <SDL_ttf.h>

#include <utility>

namespace ttt {
namespace {

constexpr std::size_t most_widths_kept = 4096;

/// Side by side, on one baseline.
TextLine joined(const TextLine& left, const TextLine& right) {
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

Font::Library::~Library() {
    TTF_Quit();
}

/// Japanese and Chinese draw some of the same letters differently.
void Font::follow_language() {
    if (std::exchange(language_, language_in_use()) != language_in_use()) {
        widths_.clear();
    }
}

Typeface* Font::typeface_for(char32_t letter) {
    const auto in = [&](std::string_view name, std::string_view file, bool is_thin) -> Typeface* {
        Typeface* const typeface =
            file.empty() ? nullptr : &typefaces_.try_emplace(name, file, is_thin).first->second;
        return typeface != nullptr && typeface->has(letter) ? typeface : nullptr;
    };
    for (const std::string_view name : {"font.ttf", "fallback.ttf"}) {
        if (Typeface* const found = in(name, asset(name), name != "font.ttf")) {
            return found;
        }
    }
    Typeface* const own = in(name_of(language_), language_file(tag_of(language_) + ".ttf"), true);
    return own != nullptr ? own : in("names.ttf", asset("names.ttf"), true);
}

void Font::each_run(std::string_view text,
                    const std::function<void(Typeface*, const std::string&)>& take) {
    follow_language();
    Typeface* current = nullptr;
    std::string run;
    for (const std::string_view letter : code_points_of(text)) {
        // A space suits the word before it, and a name written from the right stays in one piece.
        const bool stays =
            letter == " " && !run.empty() && (current == nullptr || current->has(' '));
        Typeface* const typeface = stays ? current : typeface_for(code_point_of(letter));
        if (typeface != current && !run.empty()) {
            take(current, std::exchange(run, {}));
        }
        current = typeface;
        run += letter;
    }
    if (!run.empty()) {
        take(current, run);
    }
}

bool Font::has_letters(std::string_view text) {
    bool has_all = true;
    each_run(text, [&](const Typeface* typeface, const std::string&) {
        has_all = has_all && typeface != nullptr;
    });
    return has_all;
}

float Font::width(std::string_view text) {
    follow_language();
    if (const auto known = widths_.find(text); known != widths_.end()) {
        return known->second;
    }
    if (widths_.size() >= most_widths_kept) {
        widths_.clear();
    }
    float total = 0;
    each_run(text, [&total](Typeface* typeface, const std::string& run) {
        total += typeface != nullptr ? typeface->width(run) : system_text::width(run);
    });
    return widths_[std::string(text)] = total;
}

TextLine Font::render(std::string_view text, float pixels) {
    TextLine line;
    each_run(text, [&](Typeface* typeface, const std::string& run) {
        line = joined(line, typeface != nullptr ? typeface->render(run, pixels)
                                                : system_text::render(run, pixels));
    });
    return line;
}

} // namespace ttt
