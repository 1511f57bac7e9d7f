// Lays the prompts out for the device that was used last.
#include "shell/prompts.hpp"

#include "shell/key_caps.hpp"

namespace ttt {
namespace {

constexpr std::size_t most_prompts = 7;
constexpr float cap_to_label = 10;
constexpr float spacing = 26;
constexpr float row_height = 52;
constexpr float mouse_button_height = 42;
constexpr float widest_touch_button = 220;

Control control_of(const Prompt& prompt) {
    const auto* command = std::get_if<Command>(&prompt.meaning);
    return {Common::prompt, index_of(command == nullptr ? Command::confirm : *command)};
}

Colour ink_of(const Prompt& prompt, const Palette& palette) {
    return prompt.use == Prompt::Use::disabled ? palette.soft_text : palette.text;
}

/// Returns the colour for what goes on it.
Colour draw_background(Canvas& canvas, const Rect& face, const Prompt& prompt) {
    const Palette& palette = canvas.palette();
    if (prompt.use == Prompt::Use::disabled) {
        canvas.outline(face, corner::row, 2, palette.tile);
        return palette.soft_text;
    }
    const bool hovered = canvas.focus().hovered() == control_of(prompt);
    canvas.panel(face, corner::row, hovered ? palette.focus : palette.tile);
    return hovered ? palette.on_focus : palette.text;
}

/// Equal buttons across the window.
void draw_for_touch(Canvas& canvas, const Rect& area, std::span<const Prompt> prompts) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(prompts, &Prompt::is_button));
    const Rect row =
        area.inset(space::near, 0).at_most(static_cast<float>(count) * widest_touch_button, area.h);
    std::size_t column = 0;
    for (const Prompt& prompt : prompts) {
        if (!prompt.is_button()) {
            continue;
        }
        const Rect face = row.column(column++, count, space::near);
        canvas.target({face, control_of(prompt)});
        const Colour ink = draw_background(canvas, face, prompt);
        Rect rest = face.inset(space::tight);
        if (prompt.icon && face.h > 2 * type::heading) {
            canvas.image(rest.cut_top(rest.h - height::line).square().inset(space::tight),
                         *prompt.icon, ink);
        }
        canvas.text(rest, prompt.label, {type::body, ink});
    }
}

class KeyRow {
public:
    KeyRow(Canvas& canvas, const Context& context) : canvas_(canvas), context_(context) {}

    float width(std::span<const Prompt> prompts) const {
        float total = 0;
        for (const Prompt& prompt : prompts) {
            total += slot_width(prompt);
        }
        return total;
    }

    /// Large text gets as much of its size as one row has room for.
    void enlarge(float room, std::span<const Prompt> prompts) {
        for (size_ = std::round(type::note * canvas_.text_scale());
             size_ > type::note && width(prompts) > room;) {
            --size_;
        }
    }

    void draw(const Rect& area, std::span<const Prompt> prompts) {
        Rect row = area.at_most(width(prompts), row_height);
        for (const Prompt& prompt : prompts) {
            draw(row.cut_left(slot_width(prompt)), prompt);
        }
    }

private:
    KeyCap cap(const Prompt& prompt, Device device) const {
        // On keys, a page is turned with the arrows, since the focus is on its tabs.
        Meaning meaning = prompt.meaning;
        if (!is_pad(device) && meaning == Meaning(Command::previous_page)) {
            meaning = Direction::left;
        } else if (!is_pad(device) && meaning == Meaning(Command::next_page)) {
            meaning = Direction::right;
        }
        return cap_for(context_, device, meaning).value_or(KeyCap{tr("Click")});
    }

    KeyCap left_shoulder() const { return cap({Command::previous_page, {}}, context_.device()); }
    float left_shoulder_width(const Prompt& prompt) const {
        return prompt.use == Prompt::Use::shoulders ? left_shoulder().width(canvas_) + space::hair
                                                    : 0;
    }

    float content_width(const Prompt& prompt, Device device) const {
        return left_shoulder_width(prompt) + cap(prompt, device).width(canvas_) + cap_to_label +
               canvas_.width_of(prompt.label, size_) + 1;
    }

    /// The same for every device, so that a prompt does not move away as the mouse goes to click
    /// it.
    float slot_width(const Prompt& prompt) const {
        if (prompt.use == Prompt::Use::shoulders) {
            return spacing + content_width(prompt, context_.device());
        }
        const Device other = prompt.use == Prompt::Use::informs ? Device::mouse : Device::xbox;
        return spacing +
               std::max(content_width(prompt, Device::keyboard), content_width(prompt, other));
    }

    void draw(const Rect& slot, const Prompt& prompt) {
        const Device device = context_.device();
        const float size = canvas_.exactly(size_);
        if (prompt.is_button()) {
            canvas_.target({slot, control_of(prompt)});
        }
        if (prompt.is_button() && points(device)) {
            const Rect face = slot.inset(space::hair + 1, 2).at_most(slot.w, mouse_button_height);
            canvas_.text(face, prompt.label, {size, draw_background(canvas_, face, prompt)});
            return;
        }
        const KeyCap key = cap(prompt, device);
        Rect content = slot.at_most(content_width(prompt, device), KeyCap::height);
        if (const Rect first = content.cut_left(left_shoulder_width(prompt)); !first.is_empty()) {
            left_shoulder().draw(canvas_, first.middle() - Vec2{space::hair / 2, 0}, device);
        }
        key.draw(canvas_, content.cut_left(key.width(canvas_)).middle(), device,
                 prompt.use != Prompt::Use::disabled);
        canvas_.text(content, prompt.label,
                     {size, ink_of(prompt, canvas_.palette()), Align::right});
    }

    Canvas& canvas_;
    const Context& context_;
    float size_ = type::note;
};

} // namespace

void draw_prompts(Canvas& canvas, const Rect& area, const Context& context,
                  std::initializer_list<Prompt> prompts) {
    const auto is_shown = [&](const Prompt& prompt) {
        return prompt.use == Prompt::Use::shoulders ? is_pad(context.device())
                                                    : prompt.use != Prompt::Use::hidden;
    };
    if (context.holds_prompts()) {
        return;
    }
    std::array<Prompt, most_prompts> shown{};
    const std::span all(shown.begin(), std::ranges::copy_if(prompts, shown.begin(), is_shown).out);
    KeyRow row(canvas, context);
    row.enlarge(area.w, all);
    if (canvas.is_for_fingers() && points(context.device())) {
        draw_for_touch(canvas, area, all);
    } else if (row.width(all) <= area.w) {
        row.draw(area, all);
    } else {
        const std::size_t first_row = (all.size() + 1) / 2;
        // Into the margin, or in a band that was meant for one row their keys would touch.
        const Rect both = area.inset(0, -space::hair);
        row.draw(both.row(0, 2), all.first(first_row));
        row.draw(both.row(1, 2), all.subspan(first_row));
    }
}

void draw_usual_prompts(Canvas& canvas, const Rect& area, const Context& context, Sentence tabs) {
    draw_prompts(
        canvas, area, context,
        {{Command::confirm, tr("Select"), Prompt::Use::informs},
         {Command::next_page, tabs, tabs.empty() ? Prompt::Use::hidden : Prompt::Use::shoulders},
         {Command::back, tr("Back")}});
}

} // namespace ttt
