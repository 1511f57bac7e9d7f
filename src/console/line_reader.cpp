// Reads a line without holding more of it than the limit.
#include "console/line_reader.hpp"

namespace ttt {

std::optional<InputLine> read_line(std::istream& in) {
    constexpr int end_of_input = std::istream::traits_type::eof();
    std::streambuf& source = *in.rdbuf();
    if (in.peek() == end_of_input) {
        return std::nullopt;
    }
    InputLine line;
    for (int letter = source.sbumpc(); letter != '\n' && letter != end_of_input;
         letter = source.sbumpc()) {
        if (line.text.size() < InputLine::longest) {
            line.text += static_cast<char>(letter);
        } else if (letter != '\r') {
            line.too_long = true;
        }
    }
    if (line.too_long) {
        return InputLine{"", true};
    }
    if (constexpr std::string_view byte_order_mark = "\uFEFF";
        line.text.starts_with(byte_order_mark)) {
        line.text.erase(0, byte_order_mark.size());
    }
    constexpr const char* spaces = " \t\r";
    line.text.erase(line.text.find_last_not_of(spaces) + 1);
    line.text.erase(0, line.text.find_first_not_of(spaces));
    return line;
}

} // namespace ttt
