// libunibreak says where a line may end, also in scripts that have no spaces.
#include "ui/typesetter.hpp"

#include "base/name.hpp"
#include "text/catalogue.hpp"

#include <linebreak.h>

namespace ttt {

Typesetter::Typesetter(MeasureText measure) : measure_(std::move(measure)) {
    constexpr std::size_t long_passage = 512;
    text_.reserve(long_passage);
    breaks_.reserve(long_passage);
    lines_.reserve(long_passage / 16);
}

std::string_view Typesetter::load(const Passage& passage) {
    text_.clear();
    append_text(text_, passage);
    find_breaks();
    return text_;
}

bool Typesetter::shorten() {
    constexpr std::string_view dots = "…";
    text_.resize(text_.size() - (text_.ends_with(dots) ? dots.size() : 0));
    const std::vector<std::string_view> letters = code_points_of(text_);
    const bool can_shorten = letters.size() > 1;
    text_.resize(text_.size() - (can_shorten ? letters.back().size() : 0));
    text_ += dots;
    find_breaks();
    return can_shorten;
}

void Typesetter::find_breaks() {
    breaks_.resize(text_.size());
    if (!text_.empty()) {
        set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text_.data()), text_.size(), nullptr,
                            breaks_.data());
        breaks_.back() = LINEBREAK_MUSTBREAK;
    }
    // Japanese starts no line with a long vowel or a small kana, which libunibreak allows.
    constexpr std::string_view clinging = "ーぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    constexpr std::size_t kana_bytes = 3;
    for (std::size_t at = 1; (at = text_.find(clinging.front(), at)) != std::string::npos; ++at) {
        if (breaks_[at - 1] == LINEBREAK_ALLOWBREAK &&
            clinging.find(std::string_view(text_).substr(at, kana_bytes)) != clinging.npos) {
            breaks_[at - 1] = LINEBREAK_NOBREAK;
        }
    }
}

std::span<const std::string_view> Typesetter::wrap(float width, float size) {
    const auto line = [this](std::size_t from, std::size_t to) {
        const std::string_view letters = std::string_view(text_).substr(from, to - from);
        return letters.substr(0, letters.find_last_not_of(" \n") + 1);
    };
    lines_.clear();
    std::size_t start = 0;
    std::size_t last_break = 0;
    for (std::size_t end = 1; end <= text_.size(); ++end) {
        const bool must_break = breaks_[end - 1] == LINEBREAK_MUSTBREAK;
        if (!must_break && breaks_[end - 1] != LINEBREAK_ALLOWBREAK) {
            continue;
        }
        if (last_break > start && width_of(line(start, end), size) > width) {
            lines_.push_back(line(start, last_break));
            start = last_break;
        }
        last_break = end;
        if (must_break) {
            lines_.push_back(line(start, end));
            start = end;
        }
    }
    return lines_;
}

bool Typesetter::fits(Vec2 room, float size) {
    const std::span<const std::string_view> lines = wrap(room.x, size);
    return height_of(lines.size(), size) <= room.y + 0.01F &&
           std::ranges::all_of(
               lines, [&](std::string_view line) { return width_of(line, size) <= room.x; });
}

} // namespace ttt
