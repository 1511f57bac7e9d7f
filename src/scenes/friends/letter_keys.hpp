// The letters of the keyboard on the screen, for a pad or a mouse.
#pragma once

#include "settings/language.hpp"

#include <span>
#include <vector>

namespace ttt {

struct Alphabet {
    /// Its first letters.
    const char* label;
    std::vector<std::string_view> small;
    std::vector<std::string_view> capital;
    /// Kana have a second form too, but no word starts with it by rule.
    bool has_capitals = true;
};

/// A page each.
std::span<const Alphabet> alphabets();
std::size_t page_of_alphabet(Language language);

} // namespace ttt
