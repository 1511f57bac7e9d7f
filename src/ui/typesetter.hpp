// Breaks text into lines. It keeps its buffers, so that a frame needs no heap.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace ttt {

/// The width of a line of text at size 1.
using MeasureText = std::function<float(std::string_view)>;

class Typesetter {
public:
    static constexpr float line_height = 1.25F;

    /// Good until the next call.
    struct Lines {
        std::span<const std::string_view> lines;
        bool splits_word = false;
        float widest = 0;
    };

    explicit Typesetter(MeasureText measure);

    /// Each line has as many words as fit. A word that is too wide by itself goes on in the next.
    Lines wrap(std::string_view text, float size, float width);
    float widest_word(std::string_view text, float size);
    float width_of(std::string_view line, float size) const { return measure_(line) * size; }

private:
    void find_breaks(std::string_view text);
    /// Adds all but the last line of a word that is too wide, and returns how many bytes they took.
    /// The word starts `at` that byte of the text.
    std::size_t split(std::string_view word, std::size_t at, float size, float width);

    MeasureText measure_;
    /// For each byte of the text, whether a line may or must end after it.
    std::vector<char> breaks_;
    std::vector<std::string_view> lines_;
};

} // namespace ttt
