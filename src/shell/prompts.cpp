#include "shell/prompts.hpp"

#include "base/enums.hpp"
#include "ui/widgets.hpp"

#include <span>

namespace ttt {
namespace {

constexpr float cap_height = 34;
constexpr float cap_to_label = 10;
constexpr float spacing = 26;

std::optional<Sprite> shape_of(Sentence name) {
    if (name == words::cross_button) {
        return Sprite::x;
    }
    if (name == words::circle_button) {
        return Sprite::o;
    }
    return name == words::triangle_button ? std::optional(Sprite::triangle) : std::nullopt;
}

float cap_width(const Canvas& canvas, const words::KeyNames& keys, Device device) {
    const Sentence name = keys[index_of(device)];
    return shape_of(name) ? cap_height
                          : std::max(cap_height, canvas.width_of(name, type::small) + 20);
}

float content_width(const Canvas& canvas, const Prompt& prompt, Device device) {
    return cap_width(canvas, prompt.keys, device) + cap_to_label +
           canvas.width_of(prompt.label, type::note) + 1;
}

/// The same for every device, so that a prompt does not move away as the mouse goes to click it.
float slot_width(const Canvas& canvas, const Prompt& prompt) {
    const Device other_cap = prompt.command ? Device::xbox : Device::pointer;
    return spacing + std::max(content_width(canvas, prompt, Device::keyboard),
                              content_width(canvas, prompt, other_cap));
}

float row_width(const Canvas& canvas, std::span<const Prompt> prompts) {
    float width = 0;
    for (const Prompt& prompt : prompts) {
        width += slot_width(canvas, prompt);
    }
    return width;
}

void draw_prompt(Canvas& canvas, const Rect& slot, Device device, const Prompt& prompt) {
    const Palette& palette = canvas.palette();
    const Colour ink = prompt.enabled ? palette.text : palette.soft_text;
    const Control control(Common::prompt, index_of(prompt.command.value_or(Command::confirm)));
    if (prompt.command) {
        canvas.target({slot, control});
    }
    if (device != Device::pointer || !prompt.command) {
        Rect content = slot.at_most(content_width(canvas, prompt, device), cap_height);
        const Rect cap = content.cut_left(cap_width(canvas, prompt.keys, device));
        draw_key_cap(canvas, cap.middle(), prompt.keys, device, prompt.enabled);
        canvas.text(content, prompt.label, {type::note, ink, Align::right});
    } else {
        const Rect face = slot.inset(5, 0).at_most(slot.w, 42);
        const bool hovered = prompt.enabled && canvas.focus().hovered() == control;
        if (prompt.enabled) {
            canvas.panel(face, 14, hovered ? palette.focus : palette.tile);
        } else {
            canvas.outline(face, 14, 2, palette.tile);
        }
        canvas.text(face, prompt.label, {type::note, hovered ? palette.on_focus : ink});
    }
}

void draw_row(Canvas& canvas, const Rect& area, Device device, std::span<const Prompt> prompts) {
    Rect row = area.at_most(row_width(canvas, prompts), 52);
    for (const Prompt& prompt : prompts) {
        draw_prompt(canvas, row.cut_left(slot_width(canvas, prompt)), device, prompt);
    }
}

} // namespace

void draw_key_cap(Canvas& canvas, Vec2 middle, const words::KeyNames& keys, Device device,
                  bool enabled) {
    const Palette& palette = canvas.palette();
    const Rect cap = Rect::around(middle, cap_width(canvas, keys, device), cap_height);
    const float radius = is_pad(device) ? cap_height / 2 : 8;
    if (enabled) {
        canvas.panel(cap, radius, palette.raised);
    } else {
        canvas.outline(cap, radius, 2, palette.raised);
    }
    const Colour ink = enabled ? palette.text : palette.soft_text;
    const Sentence name = keys[index_of(device)];
    if (const std::optional<Sprite> shape = shape_of(name)) {
        canvas.image(cap.inset(4), {*shape}, ink);
    } else {
        // The numpad's signs would be specks at the size of letters.
        const bool is_sign =
            name == Sentence{"*"} || name == Sentence{"+"} || name == Sentence{"−"};
        canvas.text(cap, name, {is_sign ? 30 : type::small, ink});
    }
}

void draw_prompts(Canvas& canvas, const Rect& area, Device device,
                  std::initializer_list<Prompt> prompts) {
    const std::span all(prompts.begin(), prompts.size());
    if (row_width(canvas, all) <= area.w) {
        draw_row(canvas, area, device, all);
        return;
    }
    const std::size_t first_row = (all.size() + 1) / 2;
    draw_row(canvas, area.row(0, 2), device, all.first(first_row));
    draw_row(canvas, area.row(1, 2), device, all.subspan(first_row));
}

} // namespace ttt
