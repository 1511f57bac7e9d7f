// Counting, listing and spelling enums: the words that options, files and logs use for them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ttt {

/// Specialised beside each enum, in the order of its values.
template <class Enum>
inline constexpr auto enum_names = nullptr;

template <class... Words>
constexpr std::array<std::string_view, sizeof...(Words)> spelled(Words... words) {
    return {words...};
}

template <class Enum>
inline constexpr std::size_t enum_count = enum_names<Enum>.size();

template <class Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

template <class Enum>
constexpr std::array<Enum, enum_count<Enum>> every() {
    std::array<Enum, enum_count<Enum>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<Enum>(i);
    }
    return values;
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return enum_names<Enum>[index_of(value)];
}

using Replacements = std::span<const std::pair<std::string_view, std::string_view>>;

std::string replaced(std::string_view text, Replacements replacements);

/// For the game's own words, and never a person's name: lower case without the locale's help, so
/// that "I" means the same in Turkey. The accent of "misère" is dropped too.
std::string fold_case(std::string_view text);

template <class Enum>
std::optional<Enum> parse_name(std::string_view text) {
    const auto& names = enum_names<Enum>;
    auto found = std::ranges::find(names, text);
    if (found == names.end()) {
        found = std::ranges::find(names, fold_case(text));
    }
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - names.begin()));
}

/// "easy, medium, hard, master", for messages.
template <class Enum>
std::string listed_names(std::string_view separator = ", ") {
    std::string list;
    for (const std::string_view name : enum_names<Enum>) {
        list += list.empty() ? "" : separator;
        list += name;
    }
    return list;
}

/// An array with one entry for each value of an enum.
template <class Enum, class Value>
struct Per {
    std::array<Value, enum_count<Enum>> values{};

    constexpr Value& operator[](Enum key) { return values[index_of(key)]; }
    constexpr const Value& operator[](Enum key) const { return values[index_of(key)]; }
    bool operator==(const Per&) const = default;
};

} // namespace ttt
