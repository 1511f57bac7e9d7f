#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace ttt {

/// A sentence with named placeholders, such as "{mark} to play".
using Sentence = std::string_view;

/// A filled-in sentence that holds its own letters, so that drawing a frame needs no heap.
class Phrase {
public:
    Phrase() = default;
    Phrase(std::string_view text) : size_(text.copy(letters_.data(), letters_.size())) {}

    Phrase(Sentence sentence, fmt::format_args values);

    std::string_view view() const { return {letters_.data(), size_}; }
    operator std::string_view() const { return view(); }

private:
    std::array<char, 320> letters_{};
    std::size_t size_ = 0;
};

using fmt::arg;

/// `say(words::to_play, arg("mark", "X"))`
template <class... Values>
Phrase say(Sentence sentence, const Values&... values) {
    return {sentence, fmt::make_format_args(values...)};
}

/// For values of any length, such as paths.
template <class... Values>
std::string say_in_full(Sentence sentence, const Values&... values) {
    return fmt::vformat(sentence, fmt::make_format_args(values...));
}

} // namespace ttt
