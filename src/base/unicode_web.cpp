// Unicode by the browser's own strings.
#include "base/enums.hpp"
#include "base/unicode.hpp"

#include <emscripten/val.h>

namespace ttt {
namespace {

using emscripten::val;

val normal_form(std::string_view text, const char* form) {
    return val(std::string(text)).call<val>("normalize", val(form));
}

} // namespace

std::string composed(std::string_view text) {
    return normal_form(text, "NFC").as<std::string>();
}

/// JavaScript cannot fold case. These two are what lower case leaves undone.
std::string caseless(std::string_view text) {
    constexpr std::pair<std::string_view, std::string_view> folded[]{{"ß", "ss"}, {"ς", "σ"}};
    return replaced(normal_form(text, "NFKC").call<std::string>("toLowerCase"), folded);
}

std::vector<std::string> letters_of(std::string_view text) {
    static const val segmenter = val::global("Intl")["Segmenter"].new_();
    const val segments = segmenter.call<val>("segment", std::string(text));
    std::vector<std::string> letters;
    for (const val& one :
         emscripten::vecFromJSArray<val>(val::global("Array").call<val>("from", segments))) {
        letters.push_back(one["segment"].as<std::string>());
    }
    return letters;
}

} // namespace ttt
