// What a control is called in code, in the page and in tests.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ttt {

/// Unique on its screen, and the same in every language. Each of several alike has an index.
struct Id {
    static constexpr std::size_t no_index = SIZE_MAX;

    constexpr Id(const char* its_name = "", std::size_t its_index = no_index)
        : name(its_name), index(its_index) {}

    constexpr Id at(std::size_t other_index) const { return {name.data(), other_index}; }
    /// Of the row that an option belongs to.
    constexpr Id whole() const { return at(no_index); }
    bool empty() const { return name.empty(); }
    /// "resume" or "game/3".
    std::string spelled() const {
        return std::string(name) + (index == no_index ? "" : '/' + std::to_string(index));
    }
    bool operator==(const Id&) const = default;

    std::string_view name;
    std::size_t index;
};

} // namespace ttt
