// Goes through text a code point at a time.
#include "base/name.hpp"

#include "base/unicode.hpp"

#include <boost/locale/utf.hpp>

namespace ttt {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

bool is_space(char32_t code) {
    return code == ' ' || (code >= '\t' && code <= '\r') || code == 0xA0 || code == 0x2028 ||
           code == 0x2029 || code == 0x3000;
}

bool is_unseen(char32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0x200B || code == 0xFEFF ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

} // namespace

std::vector<std::string_view> code_points_of(std::string_view text) {
    std::vector<std::string_view> letters;
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next != end;) {
        const char* const start = next;
        if (boost::locale::utf::is_valid_codepoint(Utf8::decode(next, end))) {
            letters.emplace_back(start, next);
        } else {
            next = start + 1;
        }
    }
    return letters;
}

char32_t code_point_of(std::string_view bytes) {
    const char* next = bytes.data();
    return Utf8::decode(next, next + bytes.size());
}

std::string as_one_line(std::string_view text) {
    std::string line;
    for (const std::string_view letter : code_points_of(text)) {
        if (is_space(code_point_of(letter))) {
            line += line.empty() || line.ends_with(' ') ? "" : " ";
        } else if (!is_unseen(code_point_of(letter))) {
            line += letter;
        }
    }
    return line;
}

std::string clean_name(std::string_view text) {
    // One letter can have any number of accents.
    constexpr std::size_t most_bytes = 512;
    std::vector<std::string> letters =
        letters_of(composed(as_one_line(text.substr(0, most_bytes))));
    letters.resize(std::min(letters.size(), longest_name));
    std::string name;
    for (const std::string& letter : letters) {
        name += letter;
    }
    name.resize(name.size() - (name.ends_with(' ') ? 1 : 0));
    return name;
}

bool is_same_name(std::string_view one, std::string_view other) {
    return caseless(one) == caseless(other);
}

} // namespace ttt
