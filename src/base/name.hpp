// A person's name: one short line of UTF-8, in any script.
#pragma once

#include <string>
#include <vector>

namespace ttt {

/// In letters, as a reader counts them.
inline constexpr std::size_t longest_name = 16;

/// Each code point's bytes. What is not UTF-8 is left out.
std::vector<std::string_view> code_points_of(std::string_view text);

char32_t code_point_of(std::string_view bytes);

/// Without control codes or changes of direction, and with no space at the start or after another.
std::string as_one_line(std::string_view text);

/// One line in one normal form, with no space at the end, and cut to `longest_name`.
std::string clean_name(std::string_view text);

/// Whatever their case. An accent makes a different name.
bool is_same_name(std::string_view one, std::string_view other);

} // namespace ttt
