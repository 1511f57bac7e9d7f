#pragma once

#include <charconv>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace ttt {

struct Line {
    static constexpr std::size_t longest = std::size_t{64} * 1024;

    /// Without the spaces and line ending around it; empty if it was too long.
    std::string text;
    bool too_long = false;
};

/// Nothing at the end of input. A line that is too long is read past, never held.
std::optional<Line> read_line(std::istream& in);

/// Nothing unless the whole word is a number that fits.
template <class Number>
std::optional<Number> parse_number(std::string_view word) {
    Number number{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number)
                                                                    : std::nullopt;
}

} // namespace ttt
