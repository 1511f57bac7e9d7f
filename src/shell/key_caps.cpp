// What the keys and each family's buttons are called.
#include "shell/key_caps.hpp"

#include "base/enums.hpp"
#include "text/catalogue.hpp"

namespace ttt {
namespace {

/// The numpad's signs would be specks at the size of letters.
constexpr float sign_size = 27;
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

KeyCap cap_of(const Host& host, Key key) {
    const auto after = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    // TRANSLATORS: What is printed on the keys of a keyboard.
    switch (key) {
    case Key::enter:
    case Key::numpad_enter: return {tr_as("key", "Enter")};
    case Key::escape: return {tr_as("key", "Esc")};
    case Key::backspace: return {tr_as("key", "Backspace")};
    case Key::tab: return {tr_as("key", "Tab")};
    case Key::space: return {tr_as("key", "Space")};
    case Key::up: return {tr_as("key", "Up")};
    case Key::down: return {tr_as("key", "Down")};
    case Key::left: return {tr_as("key", "Left")};
    case Key::right: return {tr_as("key", "Right")};
    case Key::f11: return {Message::plain("F11")};
    case Key::numpad_point: return {Message::plain("."), {}, sign_size};
    case Key::numpad_divide: return {Message::plain("/")};
    case Key::numpad_times: return {Message::plain("*"), {}, sign_size};
    case Key::numpad_minus: return {Message::plain("−"), {}, sign_size};
    case Key::numpad_plus: return {Message::plain("+"), {}, sign_size};
    default: break;
    }
    if (key <= Key::z || (key >= Key::place_of_a && host.name_of_key == nullptr)) {
        return {Message::plain(std::string(
            1, static_cast<char>('A' + after(key <= Key::z ? Key::a : Key::place_of_a))))};
    }
    if (const Key first = key >= Key::numpad_1 ? Key::numpad_1 : Key::digit_1; after(first) < 10) {
        return {Message::plain((after(first) + 1) % 10)};
    }
    return {Message::plain(host.name_of_key == nullptr ? "?" : host.name_of_key(key))};
}

KeyCap cap_of(const Host& host, Chord chord) {
    KeyCap cap = cap_of(host, chord.key);
    const auto hold = [&cap](Sentence sentence) {
        cap = {sentence.with("key", to_text(cap.name))};
    };
    if (chord.shift) {
        hold(tr("Shift+{key}"));
    }
    if (chord.with != Chord::With::nothing) {
        hold(chord.with == Chord::With::control ? tr("Ctrl+{key}") : tr("Alt+{key}"));
    }
    return cap;
}

KeyCap cap_of(PadButton button, Device pad) {
    using Names = std::array<const char*, index_of(PadButton::up)>;
    constexpr std::array<Names, 3> printed{
        Names{"A", "B", "X", "Y", "View", "Guide", "Menu", "LS", "RS", "LB", "RB"},
        Names{"×", "○", "□", "△", "Share", "PS", "Options", "L3", "R3", "L1", "R1"},
        Names{"A", "B", "X", "Y", "−", "Home", "+", "LS", "RS", "L", "R"}};
    constexpr std::array<std::optional<Sprite>, 4> shapes{
        Sprite::x, Sprite::o, {}, Sprite::triangle};
    constexpr std::array ways{tr("D-pad up"), tr("D-pad down"), tr("D-pad left"),
                              tr("D-pad right")};
    if (button > PadButton::right) {
        return {Message::plain(index_of(button) + 1)};
    }
    if (button >= PadButton::up) {
        return {ways.at(index_of(button) - index_of(PadButton::up))};
    }
    const bool has_shape = pad == Device::playstation && button <= PadButton::y;
    return {Message::plain(printed.at(index_of(pad) - index_of(Device::xbox)).at(index_of(button))),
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
    return chord != nullptr ? cap_of(context.host(), *chord)
                            : cap_of(std::get<PadButton>(trigger), context.pad());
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

float KeyCap::width(Ui& ui) const {
    return std::max(ui.scaled(height), shape ? 0 : ui.width_of(name, type_size) + 2 * cap_padding);
}

View KeyCap::view(Ui& ui, Device device, bool is_enabled) const {
    const Palette& palette = ui.palette();
    const float side = ui.scaled(height);
    const View sign =
        shape ? ui.icon({*shape}, side - 2 * space::hair).name(name) : ui.text(name, type_size);
    Surface face{.radius = is_pad(device) ? side / 2 : side / 4};
    (is_enabled ? face.fill : face.ring) = palette.raised;
    return ui.row({sign.colour(is_enabled ? palette.text : palette.soft_text)})
        .padding(shape ? 0 : cap_padding, 0)
        .width(side)
        .height(side)
        .tallest(side)
        .hug()
        .surface(face);
}

} // namespace ttt
