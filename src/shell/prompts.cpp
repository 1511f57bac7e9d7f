// Declares the prompts for the device that was used last.
#include "shell/prompts.hpp"

#include "shell/key_caps.hpp"

namespace ttt {
namespace {

constexpr float prompt_padding = 12;
constexpr float cap_to_label = 10;

KeyCap cap_in_prompt(const Context& context, Meaning meaning, Device device) {
    // On keys, a page is turned with the arrows, since the focus is on its tabs.
    if (!is_pad(device) && meaning == Meaning(Command::previous_page)) {
        meaning = Direction::left;
    } else if (!is_pad(device) && meaning == Meaning(Command::next_page)) {
        meaning = Direction::right;
    }
    return cap_for(context, device, meaning).value_or(KeyCap{});
}

/// It is no stop for the focus, since its key does the same.
View as_button(const Prompt& prompt, View content, bool has_face) {
    const Palette& palette = colours();
    const Command command = std::get<Command>(prompt.meaning);
    Node& node = control(name_of(command).data(), content, {}).node();
    node.takes_focus = false;
    node.shortcut = command;
    node.is_disabled = prompt.use == Prompt::Use::disabled;
    if (node.is_disabled) {
        node.ink = palette.soft_text;
        node.surface.ring = palette.tile.faded(has_face ? 1 : 0);
        node.surface.fill = has_face && palette.stages ? palette.well : transparent;
    } else if (has_face) {
        const bool is_hovered = screen().focus().hovered() == node.id;
        node.ink = is_hovered ? palette.on_focus : palette.text;
        node.surface.fill = is_hovered ? palette.focus : palette.tile;
    }
    // Only a browser's Tab, or a screen reader, comes to rest on it without a pointer.
    if (!has_face && screen().focus().hovered() == node.id) {
        node.surface.ring = palette.focus;
    }
    return content;
}

View for_finger(const Prompt& prompt) {
    const View icon =
        prompt.icon && is_upright() ? sprite(*prompt.icon, space::far).optional() : View();
    const View content = column({icon, text(prompt.label)}).gap(space::hair);
    return as_button(prompt, content.padding(8, space::hair).grow().widest(220), true);
}

View for_keys(const Context& context, const Prompt& prompt) {
    const Device device = context.device();
    const auto cap = [&](const Meaning& meaning, Device on) {
        return cap_in_prompt(context, meaning, on);
    };
    const bool has_face = prompt.is_button() && points(device);
    const View content = row().gap(cap_to_label).padding(prompt_padding, space::hair);
    if (prompt.use == Prompt::Use::shoulders) {
        content.add(cap(Command::previous_page, device).view(device));
    }
    if (!has_face) {
        content.add(cap(prompt.meaning, device)
                        .view(device, prompt.use != Prompt::Use::disabled)
                        .unspoken());
    }
    content.add(text(prompt.label, type::note)).tallest(scaled(KeyCap::height) + 2 * space::hair);
    if (prompt.use != Prompt::Use::shoulders && !is_pad(device)) {
        // As wide for the mouse as for the keys, so that it does not move as the mouse goes to it.
        const float widest_cap = std::max(cap(prompt.meaning, Device::keyboard).width(),
                                          points(device) ? 0 : cap(prompt.meaning, device).width());
        content.measure(widest_cap + cap_to_label + width_of(prompt.label, type::note) +
                        2 * prompt_padding);
    }
    return prompt.is_button()
               ? as_button(prompt, content.height(content.node().height.most), has_face)
               : content.unspoken();
}

bool is_shown(const Prompt& prompt, Device device) {
    switch (prompt.use) {
    case Prompt::Use::informs: return !points(device);
    case Prompt::Use::obvious: return is_pad(device) || device == Device::numpad;
    case Prompt::Use::shoulders: return is_pad(device);
    default: return prompt.is_button();
    }
}

} // namespace

View prompt_row(const Context& context, Prompts prompts) {
    const Device device = context.device();
    const bool is_touched = screen().is_for_fingers() && points(device);
    const View shown = flow().gap(is_touched ? 8 : space::tight);
    const View counterweight = blank();
    bool has_any = false;
    for (const Prompt& prompt : prompts) {
        if (prompt.act && prompt.use != Prompt::Use::hidden) {
            screen().tree().bind(std::get<Command>(prompt.meaning), prompt.act);
        }
        if (is_shown(prompt, device) && !context.holds_prompts()) {
            const View made = is_touched ? for_finger(prompt) : for_keys(context, prompt);
            shown.add(made);
            has_any = true;
            if (prompt.use == Prompt::Use::guest && points(device)) {
                counterweight.measure(made.node().width.wanted + space::tight);
            }
        }
    }
    if (is_touched) {
        return shown.height(height::tabs).when(std::ranges::any_of(prompts, &Prompt::is_button));
    }
    if (has_any && colours().stages && !points(device)) {
        on_plate(shown).padding(space::tight, 2);
    }
    // With as much room at the start as a guest takes, the buttons before it stay where they were.
    return row({counterweight.when(!is_cramped()), column({shown})}).gap(0).height(height::tabs);
}

View with_margins(View page) {
    return page.padding(is_cramped() ? space::near : space::far,
                        is_cramped() ? 12 : space::near + space::hair);
}

View framed_page(View body, View footer) {
    return with_margins(column({scroll("page", body).grow(), footer}))
        .gap(is_cramped() ? space::hair : space::near);
}

View button_with_key(const Context& context, Id id, Wording label, std::optional<Command> key,
                     Act press) {
    const Device device = context.device();
    const std::optional<KeyCap> cap =
        key && is_pad(device) ? cap_for(context, device, *key) : std::nullopt;
    const View content =
        row({cap ? cap->view(device).unspoken() : View(), text(label, type::label)});
    if (key) {
        screen().tree().bind(*key, press);
    }
    return button(id, content.gap(8), std::move(press));
}

} // namespace ttt
