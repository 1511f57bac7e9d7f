// What to press for something, as the bindings have it, drawn as a key or a button.
#pragma once

#include "shell/context.hpp"
#include "view/widgets.hpp"

namespace ttt {

struct KeyCap {
    static constexpr float height = 34;

    Message name;
    /// Drawn in place of the name.
    std::optional<Sprite> shape{};
    float type_size = type::small;

    float width() const;
    View view(Device device, bool is_enabled = true) const;
};

/// Nothing if no key of this device means it. Any digit stands for all nine.
std::optional<KeyCap> cap_for(const Context& context, Device device, const Meaning& meaning);
/// For all four directions together.
std::optional<KeyCap> cap_for_moving(const Context& context, Device device);

KeyCap cap_of(const Context& context, const Trigger& trigger);

/// For a sentence: on the device in use, or else on the keyboard.
std::string key_name(const Context& context, Command command);

/// "Keyboard", "Numpad" or "Gamepad".
Sentence name_of_keys(Device device);
/// Which device's keys a standard binding is among.
bool is_on(const Trigger& trigger, Device device);

} // namespace ttt
