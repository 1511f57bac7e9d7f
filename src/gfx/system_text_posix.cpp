// Fontconfig finds a font, and HarfBuzz names the script for SDL_ttf to shape.
#include "base/name.hpp"
#include "gfx/system_text.hpp"
#include "gfx/typeface.hpp"
#include "ui/assets.hpp"

#include <fontconfig/fontconfig.h>
#include <hb.h>

namespace ttt::system_text {
namespace {

using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;

Pattern best_match(const std::string& text) {
    static const std::unique_ptr<FcConfig, void (*)(FcConfig*)> fonts(FcInitLoadConfigAndFonts(),
                                                                      FcConfigDestroy);
    const std::unique_ptr<FcCharSet, void (*)(FcCharSet*)> letters(FcCharSetCreate(),
                                                                   FcCharSetDestroy);
    for (const std::string_view letter : code_points_of(text)) {
        FcCharSetAddChar(letters.get(), code_point_of(letter));
    }
    // Only the shape of a letter is kept, and colour fonts come in one size.
    const Pattern wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:bold:color=false:scalable=true")),
        FcPatternDestroy);
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, letters.get());
    FcConfigSubstitute(fonts.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    return {FcFontMatch(fonts.get(), wanted.get(), &result), FcPatternDestroy};
}

/// The game's own font has a box for any letter, where the system has no font that will do.
Typeface open(const Pattern& match) try {
    FcChar8* path = nullptr;
    int index = 0;
    FcPatternGetString(match.get(), FC_FILE, 0, &path);
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
    return {reinterpret_cast<const char*>(path), long{index}};
} catch (const std::runtime_error&) {
    return {asset("font.ttf"), false};
}

/// Opened anew each time: it is only for names, and what comes of it is cached.
Typeface typeface_for(const std::string& text) {
    Typeface typeface = open(best_match(text));
    const hb_script_t script =
        hb_unicode_script(hb_unicode_funcs_get_default(), code_point_of(text));
    std::array<char, 5> tag{};
    hb_tag_to_string(hb_script_to_iso15924_tag(script), tag.data());
    const bool is_from_right = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
    for (TTF_Font* const face : typeface.faces()) {
        TTF_SetFontScriptName(face, tag.data());
        TTF_SetFontDirection(face, is_from_right ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    }
    return typeface;
}

} // namespace

float width(const std::string& text) {
    return typeface_for(text).width(text);
}

TextLine render(const std::string& text, float pixels) {
    return typeface_for(text).render(text, pixels);
}

} // namespace ttt::system_text
