// libunibreak says where a line may end, also in scripts that have no spaces.
#include "ui/typesetter.hpp"

#include <linebreak.h>

#include <algorithm>

namespace ttt {
namespace {

std::string_view trimmed(std::string_view text, std::size_t from, std::size_t to) {
    const std::string_view letters = text.substr(from, to - from);
    return letters.substr(0, letters.find_last_not_of(" \n") + 1);
}

} // namespace

Typesetter::Typesetter(MeasureText measure) : measure_(std::move(measure)) {
    constexpr std::size_t long_passage = 512;
    breaks_.reserve(long_passage);
    lines_.reserve(long_passage / 16);
}

void Typesetter::find_breaks(std::string_view text) {
    breaks_.resize(text.size());
    if (!text.empty()) {
        set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), nullptr,
                            breaks_.data());
        breaks_.back() = LINEBREAK_MUSTBREAK;
    }
    // Japanese starts no line with a long vowel or a small kana, which libunibreak allows.
    constexpr std::string_view clinging = "ーぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    constexpr std::size_t kana_bytes = 3;
    for (std::size_t at = 1; (at = text.find(clinging.front(), at)) != text.npos; ++at) {
        if (breaks_[at - 1] == LINEBREAK_ALLOWBREAK &&
            clinging.find(text.substr(at, kana_bytes)) != clinging.npos) {
            breaks_[at - 1] = LINEBREAK_NOBREAK;
        }
    }
}

Typesetter::Lines Typesetter::wrap(std::string_view text, float size, float width) {
    // Or rounding could wrap a text in the very width that it asked for.
    width += 0.05F;
    find_breaks(text);
    lines_.clear();
    Lines result;
    std::size_t start = 0;
    std::size_t last_break = 0;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        if (breaks_[end - 1] > LINEBREAK_ALLOWBREAK) {
            continue;
        }
        if (last_break > start && width_of(trimmed(text, start, end), size) > width) {
            lines_.push_back(trimmed(text, start, last_break));
            start = last_break;
        }
        if (const std::string_view word = trimmed(text, start, end);
            start == last_break && width_of(word, size) > width) {
            start += split(word, start, size, width);
            result.splits_word = true;
        }
        last_break = end;
        if (breaks_[end - 1] == LINEBREAK_MUSTBREAK) {
            lines_.push_back(trimmed(text, start, end));
            start = end;
        }
    }
    for (const std::string_view line : result.lines = lines_) {
        result.widest = std::max(result.widest, width_of(line, size));
    }
    return result;
}

std::size_t Typesetter::split(std::string_view word, std::size_t at, float size, float width) {
    std::size_t start = 0;
    std::size_t last_letter = 0;
    for (std::size_t end = 1; end <= word.size(); ++end) {
        if (breaks_[at + end - 1] == LINEBREAK_INSIDEACHAR) {
            continue;
        }
        if (last_letter > start && width_of(word.substr(start, end - start), size) > width) {
            lines_.push_back(word.substr(start, last_letter - start));
            start = last_letter;
        }
        last_letter = end;
    }
    return start;
}

float Typesetter::widest_word(std::string_view text, float size) {
    find_breaks(text);
    float widest = 0;
    for (std::size_t start = 0, end = 1; end <= text.size(); ++end) {
        if (breaks_[end - 1] <= LINEBREAK_ALLOWBREAK) {
            widest = std::max(widest, width_of(trimmed(text, start, end), size));
            start = end;
        }
    }
    return widest;
}

} // namespace ttt
