// Compares names as people type them.
#include "base/enums.hpp"

namespace ttt {

std::string fold_case(std::string_view text) {
    std::string folded(text);
    for (char& letter : folded) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    for (const std::string_view accented : {"è", "È", "e\u0300"}) {
        if (const std::size_t at = folded.find(accented); at != std::string::npos) {
            folded.replace(at, accented.size(), 1, 'e');
        }
    }
    return folded;
}

} // namespace ttt
