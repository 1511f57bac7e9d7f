// Finds the key for a meaning, and gives it a cap.
#include "shell/key_caps.hpp"

#include "text/catalogue.hpp"
#include "text/control_words.hpp"

namespace ttt {
namespace {

constexpr float cap_padding = 9;

/// A binding stays with the device that it came with, whatever key it is given.
std::optional<Trigger> trigger_for(const Context& context, Device device, const Meaning& meaning) {
    const Bindings& standard = context.standard_bindings();
    const auto found = std::ranges::find_if(standard, [&](const Binding& binding) {
        return is_on(binding.trigger, device) &&
               (binding.meaning == meaning || binding.in_menus == meaning);
    });
    if (found == standard.end()) {
        return std::nullopt;
    }
    return context.bindings().at(static_cast<std::size_t>(found - standard.begin())).trigger;
}

KeyCap cap_of(PadButton button, Device pad) {
    constexpr std::array<std::optional<Sprite>, 4> shapes{
        Sprite::x, Sprite::o, {}, Sprite::triangle};
    const bool has_shape = pad == Device::playstation && button <= PadButton::y;
    return {pad_button_text(button, static_cast<PadFamily>(index_of(pad) - index_of(Device::xbox))),
            has_shape ? shapes.at(index_of(button)) : std::nullopt};
}

std::optional<KeyCap> cap_for_one(const Context& context, Device device, const Meaning& meaning) {
    const std::optional<Trigger> trigger = trigger_for(context, device, meaning);
    if (const auto* button = trigger ? std::get_if<PadButton>(&*trigger) : nullptr) {
        return cap_of(*button, device);
    }
    return trigger ? std::optional(cap_of(context, *trigger)) : std::nullopt;
}

} // namespace

Sentence name_of_keys(Device device) {
    if (is_pad(device)) {
        return tr("Gamepad");
    }
    return device == Device::numpad ? tr("Numpad") : tr("Keyboard");
}

bool is_on(const Trigger& trigger, Device device) {
    const auto* chord = std::get_if<Chord>(&trigger);
    if (chord == nullptr) {
        return is_pad(device);
    }
    // A shortcut that takes a modifier is of no use to one hand on the numpad.
    const bool is_numpads = chord->is_on_numpad() && chord->with == Chord::With::nothing;
    return device == (is_numpads ? Device::numpad : Device::keyboard);
}

KeyCap cap_of(const Context& context, const Trigger& trigger) {
    const auto* chord = std::get_if<Chord>(&trigger);
    if (chord == nullptr) {
        return cap_of(std::get<PadButton>(trigger), context.pad());
    }
    // The numpad's signs would be specks at the size of letters.
    const bool is_sign = chord->key == Key::numpad_point ||
                         (chord->key >= Key::numpad_times && chord->key <= Key::numpad_plus);
    return {
        chord_text(*chord, context.host().name_of_key), {}, is_sign ? type::button : type::small};
}

std::string key_name(const Context& context, Command command) {
    const std::optional<KeyCap> own = cap_for_one(context, context.device(), command);
    return to_text(
        own.value_or(cap_for_one(context, Device::keyboard, command).value_or(KeyCap{})).name);
}

std::optional<KeyCap> cap_for(const Context& context, Device device, const Meaning& meaning) {
    if (!std::holds_alternative<Digit>(meaning)) {
        return cap_for_one(context, device, meaning);
    }
    const std::optional<KeyCap> first = cap_for_one(context, device, Digit{1});
    const std::optional<KeyCap> last = cap_for_one(context, device, Digit{9});
    if (!first || !last) {
        return cap_for_one(context, device, Command::confirm);
    }
    return KeyCap{Message::plain(to_text(first->name).append("-").append(to_text(last->name)))};
}

std::optional<KeyCap> cap_for_moving(const Context& context, Device device) {
    const auto has = [&](Trigger up, Trigger down, Trigger left, Trigger right) {
        return trigger_for(context, device, Direction::up) == up &&
               trigger_for(context, device, Direction::down) == down &&
               trigger_for(context, device, Direction::left) == left &&
               trigger_for(context, device, Direction::right) == right;
    };
    if (has(Chord{Key::up}, Chord{Key::down}, Chord{Key::left}, Chord{Key::right})) {
        return KeyCap{tr("Arrows")};
    }
    if (has(PadButton::up, PadButton::down, PadButton::left, PadButton::right)) {
        return KeyCap{tr("D-pad")};
    }
    // The left stick always moves.
    if (is_pad(device)) {
        return KeyCap{tr("Stick")};
    }
    std::string keys;
    for (const Direction way :
         {Direction::up, Direction::down, Direction::left, Direction::right}) {
        const std::optional<KeyCap> cap = cap_for_one(context, device, way);
        keys.append(keys.empty() ? "" : " ").append(cap ? to_text(cap->name) : "");
    }
    return KeyCap{Message::plain(keys)};
}

float KeyCap::width() const {
    return std::max(scaled(height), shape ? 0 : width_of(name, type_size) + 2 * cap_padding);
}

View KeyCap::view(Device device, bool is_enabled) const {
    const Palette& palette = colours();
    const float side = scaled(height);
    const View sign =
        shape ? sprite({*shape}, side - 2 * space::hair).name(name) : text(name, type_size);
    Surface face{.radius = is_pad(device) ? side / 2 : side / 4};
    (is_enabled ? face.fill : face.ring) = palette.raised;
    return row({sign.colour(is_enabled ? palette.text : palette.soft_text)})
        .padding(shape ? 0 : cap_padding, 0)
        .width(side)
        .height(side)
        .tallest(side)
        .hug()
        .surface(face);
}

} // namespace ttt
