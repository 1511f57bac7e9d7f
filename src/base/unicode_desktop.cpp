// Unicode by utf8proc.
#include "base/name.hpp"
#include "base/unicode.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace ttt {
namespace {

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* bytes = nullptr;
    utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                 static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    return bytes == nullptr ? "" : reinterpret_cast<const char*>(bytes);
}

} // namespace

std::string composed(std::string_view text) {
    return mapped(text, 0);
}

std::string caseless(std::string_view text) {
    return mapped(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
}

std::vector<std::string> letters_of(std::string_view text) {
    std::vector<std::string> letters;
    utf8proc_int32_t state = 0;
    utf8proc_int32_t last = 0;
    for (const std::string_view bytes : code_points_of(text)) {
        const auto code = static_cast<utf8proc_int32_t>(code_point_of(bytes));
        if (letters.empty() || utf8proc_grapheme_break_stateful(last, code, &state)) {
            letters.emplace_back();
        }
        letters.back() += bytes;
        last = code;
    }
    return letters;
}

} // namespace ttt
