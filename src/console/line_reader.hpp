// Lines of input, with a limit to their length.
#pragma once

#include <istream>
#include <optional>
#include <string>

namespace ttt {

struct InputLine {
    static constexpr std::size_t longest = std::size_t{64} * 1024;

    /// Without the spaces and line ending around it; empty if it was too long.
    std::string text;
    bool too_long = false;
};

/// Nothing at the end of input. A line that is too long is read past, never held.
std::optional<InputLine> read_line(std::istream& in);

} // namespace ttt
