// Timing and drawing the toasts.
#include "shell/toasts.hpp"

namespace ttt {
namespace {

constexpr Seconds flash_time{1.2};
constexpr Vec2 padding{space::apart, 10};

} // namespace

void Toasts::flash(const Message& words) {
    flash_ = words;
    flash_left_ = flash_time;
}

bool Toasts::pass_time(Seconds elapsed) {
    const bool changes = elapsed >= time_left().value_or(Seconds::max());
    flash_left_ -= elapsed;
    if (flash_left_ <= Seconds(0)) {
        flash_ = {};
    }
    message_left_ -= elapsed;
    if (message_left_ <= Seconds(0)) {
        message_ = {};
    }
    return changes;
}

std::optional<Seconds> Toasts::time_left() const {
    const Seconds least = std::min(message_.empty() ? Seconds::max() : message_left_,
                                   flash_.sentence().empty() ? Seconds::max() : flash_left_);
    return least == Seconds::max() ? std::nullopt : std::optional(least);
}

float Toasts::band_height(Typesetter& typesetter, float width) const {
    if (typesetter.load(showing()).empty()) {
        return 0;
    }
    const std::size_t lines = typesetter.wrap(width - 2 * padding.x, type::note).size();
    return std::ceil(Typesetter::height_of(lines, type::note)) + 2 * padding.y + 1;
}

void Toasts::draw(Canvas& canvas, const Rect& band) const {
    const Palette& palette = canvas.palette();
    canvas.box(band, 0, palette.raised);
    canvas.text(band.inset(padding.x, padding.y), showing(), {type::note, palette.text});
    if (!flash_.sentence().empty()) {
        const Rect pill{space::tight, space::tight,
                        canvas.width_of(flash_, type::note) + 2 * padding.x, height::small_button};
        canvas.box(pill, corner::row, palette.raised);
        canvas.outline(pill, corner::row, 2, palette.soft_text);
        canvas.text(pill, flash_, {type::note, palette.text});
    }
}

} // namespace ttt
