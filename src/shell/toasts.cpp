#include "shell/toasts.hpp"

#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr Seconds reading_time{7};
constexpr Seconds flash_time{1.2};

} // namespace

void Toasts::add(Message message, Timeline& timeline) {
    if (messages_.empty()) {
        showing_ = timeline.wait(reading_time);
    }
    messages_.push_back(std::move(message));
}

void Toasts::flash(const Message& message, Timeline& timeline) {
    if (messages_.empty()) {
        messages_.emplace_back();
        is_flash_ = true;
    }
    if (is_flash_) {
        messages_.front() = message;
        showing_ = timeline.wait(flash_time);
    }
}

void Toasts::tick(Timeline& timeline) {
    if (!messages_.empty() && showing_.is_over(timeline.now())) {
        messages_.pop_front();
        is_flash_ = false;
        if (!messages_.empty()) {
            showing_ = timeline.wait(reading_time);
        }
    }
}

void Toasts::draw(Canvas& canvas) const {
    if (messages_.empty()) {
        return;
    }
    constexpr float padding = 20;
    const Message& message = messages_.front();
    const float length = canvas.width_of(message, type::note) + 1;
    const float width = std::min(length, canvas.area().w - 4 * padding);
    // Wrapping at words wastes some of each line.
    const float lines = length > width ? std::ceil(1.15F * length / width) : 1;
    const float height = lines * type::note * Typesetter::line_height;
    const Rect text = Rect::around({canvas.area().middle().x, padding + height / 2}, width, height);
    const Rect panel = text.inset(-padding, -10);
    canvas.box(panel, 16, canvas.palette().raised);
    canvas.outline(panel, 16, 2, canvas.palette().soft_text);
    canvas.text(text, message, {type::note, canvas.palette().text});
}

} // namespace ttt
