// The text is kept as the part before the caret and the part after it.
#include "ui/line_editor.hpp"

#include "base/name.hpp"
#include "base/unicode.hpp"

#include <cmath>
#include <utility>

namespace ttt {
namespace {

/// Far more than any name has, and few enough to count their letters at once.
constexpr std::size_t most_bytes_at_once = 512;

std::string take_last_letter(std::string& text) {
    std::string letter = text.empty() ? "" : letters_of(text).back();
    text.resize(text.size() - letter.size());
    return letter;
}

std::string take_first_letter(std::string& text) {
    std::string letter = text.empty() ? "" : letters_of(text).front();
    text.erase(0, letter.size());
    return letter;
}

} // namespace

bool LineEditor::insert(std::string_view letters, std::size_t most_letters) {
    composition_.clear();
    std::string longer = as_one_line(before_ + std::string(letters.substr(0, most_bytes_at_once)));
    bool fits = true;
    while (longer.size() > before_.size() && letters_of(longer + after_).size() > most_letters) {
        take_last_letter(longer);
        fits = false;
    }
    before_ = longer;
    return fits;
}

void LineEditor::compose(std::string_view letters) {
    composition_ = as_one_line(letters.substr(0, most_bytes_at_once));
}

void LineEditor::edit(Edit edit) {
    switch (edit) {
    case Edit::left: after_.insert(0, take_last_letter(before_)); break;
    case Edit::right: before_ += take_first_letter(after_); break;
    case Edit::home: after_.insert(0, std::exchange(before_, "")); break;
    case Edit::end: before_ += std::exchange(after_, ""); break;
    case Edit::erase_last: take_last_letter(before_); break;
    case Edit::erase_next: take_first_letter(after_); break;
    }
}

void LineEditor::point_at(float x) {
    const auto nearest =
        std::ranges::min_element(edges_, {}, [x](float edge) { return std::abs(edge - x); });
    edit(Edit::home);
    for (auto edge = edges_.begin(); edge != nearest; ++edge) {
        edit(Edit::right);
    }
}

void LineEditor::draw(Canvas& canvas, const Rect& field) const {
    const Rect area = field.inset(space::near, space::hair);
    const float size = canvas.scaled(30);
    const Colour ink = canvas.palette().text;
    const std::string shown = before_ + composition_ + after_;
    // Between bars, because a space at either end would not be measured.
    const auto width_of = [&](const std::string& text) {
        return canvas.typesetter().width_of('|' + text + '|', size) -
               canvas.typesetter().width_of("||", size);
    };
    // A line that is too long for the field slides, to keep the caret in sight.
    const float spare = area.w - space::tight - width_of(shown);
    const float left =
        area.x + (spare > 0
                      ? spare / 2
                      : std::min(area.w - space::tight - width_of(before_ + composition_), 0.0F));
    const Rect outer = canvas.clip();
    canvas.clip_to(spare > 0 ? outer : outer.within(area.inset(-2)));
    canvas.text({left, area.y, endless, area.h}, shown, {size, ink, Align::start});
    canvas.clip_to(outer);

    const float start = left + width_of(before_);
    const float caret = left + width_of(before_ + composition_);
    const float top = area.middle().y - 0.55F * size;
    canvas.box({caret - 1, top, 2, 1.1F * size}, 1, canvas.palette().o);
    if (!composition_.empty()) {
        canvas.box({start, top + 1.1F * size, caret - start, 2}, 1, ink);
    }
    edges_ = {left};
    std::string so_far;
    for (const std::string& letter : letters_of(text())) {
        edges_.push_back(left + width_of(so_far += letter));
    }
}

} // namespace ttt
