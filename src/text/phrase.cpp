#include "text/phrase.hpp"

// The whole header: with fmt 9, Clang cannot link to this function in a library that GCC built.
#include <fmt/format.h>

namespace ttt {

Phrase::Phrase(Sentence sentence, fmt::format_args values) {
    const auto written = fmt::vformat_to_n(letters_.data(), letters_.size(), sentence, values);
    size_ = std::min(written.size, letters_.size());
}

} // namespace ttt
