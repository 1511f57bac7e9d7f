// Compares names as people type them.
#include "base/enums.hpp"

namespace ttt {
namespace {

/// The accent of "misère", and what a Turkish keyboard makes of i in the other case.
constexpr std::pair<std::string_view, std::string_view> variants[]{
    {"è", "e"}, {"È", "e"}, {"\u0300", ""}, {"İ", "i"}, {"ı", "i"}};

} // namespace

std::string replaced(std::string_view text, Replacements replacements) {
    std::string result;
    while (!text.empty()) {
        const auto found = std::ranges::find_if(
            replacements, [&](const auto& one) { return text.starts_with(one.first); });
        const bool is_found = found != replacements.end();
        result += is_found ? found->second : text.substr(0, 1);
        text.remove_prefix(is_found ? found->first.size() : 1);
    }
    return result;
}

std::string fold_case(std::string_view text) {
    std::string folded = replaced(text, variants);
    for (char& letter : folded) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return folded;
}

} // namespace ttt
