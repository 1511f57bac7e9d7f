// Gives each sign a square, and shares the rest among the labels.
#include "shell/action_row.hpp"

#include "shell/key_caps.hpp"
#include "ui/widgets.hpp"

namespace ttt {

constexpr float cap_margin = 8;

void ActionRow::add(Sentence label, Control control, std::optional<Command> shortcut) {
    buttons_.at(button_count_++) = {label, control, shortcut};
}

void ActionRow::add_sign(Sprite icon, Sentence name, Control control) {
    signs_.at(sign_count_++) = {name, control, {}, icon};
}

void ActionRow::draw(Canvas& canvas, Rect row) const {
    const Device device = context_.device();
    std::array<Button, most> buttons;
    std::array<std::optional<KeyCap>, most> caps;
    for (std::size_t i = 0; i < button_count_; ++i) {
        const Entry& entry = buttons_[i];
        std::optional<KeyCap>& cap = caps[i];
        if (entry.shortcut && is_pad(device)) {
            cap = cap_for(context_, device, *entry.shortcut);
        }
        buttons[i] = {entry.label, entry.control, cap ? cap->width(canvas) : 0};
    }

    Rect signs = row.cut_right(static_cast<float>(sign_count_) * (row.h + space::tight));
    const ButtonRow rects = draw_buttons(canvas, row, std::span(buttons).first(button_count_));
    for (std::size_t i = 0; i < button_count_; ++i) {
        if (const std::optional<KeyCap>& cap = caps[i]) {
            const Vec2 middle{rects[i].x + cap_margin + buttons[i].lead / 2, rects[i].middle().y};
            cap->draw(canvas, middle, device);
        }
    }
    for (const Entry& sign : std::span(signs_).first(sign_count_)) {
        signs.cut_left(space::tight);
        draw_sign_button(canvas, signs.cut_left(row.h), sign.icon, sign.label, sign.control);
    }
}

} // namespace ttt
