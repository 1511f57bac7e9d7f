// Reading whole numbers.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace ttt {

/// Nothing unless the whole word is a number that fits.
template <class Number>
std::optional<Number> parse_number(std::string_view word) {
    Number number{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number)
                                                                    : std::nullopt;
}

} // namespace ttt
