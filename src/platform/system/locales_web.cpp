// The browser's whole list. SDL gives only its first.
#include "platform/system/locales.hpp"

#include <emscripten/val.h>

namespace ttt {

std::vector<std::string> preferred_locales() {
    return emscripten::vecFromJSArray<std::string>(
        emscripten::val::global("navigator")["languages"]);
}

} // namespace ttt
