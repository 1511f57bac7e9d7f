// Unicode by the browser's own strings.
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

/// JavaScript cannot fold case. Going by way of capitals does the same for "ß" and its kin.
std::string caseless(std::string_view text) {
    return normal_form(text, "NFKC").call<val>("toUpperCase").call<std::string>("toLowerCase");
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
