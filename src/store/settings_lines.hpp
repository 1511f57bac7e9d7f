// Finds the statements of a settings file, as people type them, without changing a letter of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

struct SettingsLine {
    /// Counted from one.
    std::size_t number;
    /// In lower case, with underscores between its words. Empty if the line makes no sense.
    std::string key{};
    /// Part of the file's text: as typed, with its quotes but not its comment.
    std::string_view value{};
    /// Under a heading other than [settings].
    bool is_foreign = false;
};

struct SettingsLines {
    /// Comments, headings and blank lines are left out.
    std::vector<SettingsLine> lines;
    /// Where in the text a new setting would count: before the first foreign heading.
    std::size_t end_of_ours;
};

SettingsLines find_lines(std::string_view text);

/// What a value says: no quotes or escapes, and a number in plain digits.
std::string value_as_typed(std::string_view value);
/// The same in lower case.
std::string plain_value(std::string_view value);

} // namespace ttt
