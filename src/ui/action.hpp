// What the player meant, whichever device they said it with.
#pragma once

#include "base/enums.hpp"
#include "settings/bindings.hpp"
#include "ui/geometry.hpp"
#include "ui/id.hpp"

#include <string>

namespace ttt {

/// The pads differ only in what their buttons are called.
enum class Device : std::uint8_t { mouse, touch, keyboard, numpad, xbox, playstation, nintendo };

constexpr bool is_pad(Device device) {
    return device >= Device::xbox;
}

constexpr bool points(Device device) {
    return device == Device::mouse || device == Device::touch;
}

constexpr bool has_digits(Device device) {
    return device == Device::keyboard || device == Device::numpad;
}

/// The same for as long as the pad stays plugged in.
enum class PadId : std::int32_t {};

enum class PadChange : std::uint8_t { plugged_in, unplugged };

/// In the window's points, until the director turns them into layout units. A finger moves while
/// it is down, and presses as it lifts, so that it can look and correct its aim first.
struct Pointer {
    enum class Kind : std::uint8_t { move, press, second_press, touch_down, wheel };

    Kind kind;
    Vec2 at;
    /// Of the wheel, downwards.
    float notches = 0;
    /// A screen reader names its control, wherever that is.
    std::optional<Id> on{};
    /// The mouse moves with its button down.
    bool is_held = false;
    /// Of a finger as it lifts: how far down it was going in a second.
    float speed = 0;

    static Pointer gone() { return {Kind::move, {-1, -1}}; }
    bool is_press() const { return kind == Kind::press || kind == Kind::second_press; }
    bool operator==(const Pointer&) const = default;
};

/// Letters that were typed or pasted, or the path of a file that was dropped on the window.
struct Text {
    enum class Kind : std::uint8_t {
        typed,
        /// What an input method has put together so far.
        composing,
        pasted,
        /// All that a browser's own text field now holds.
        edited,
        /// A link that was opened in this tab.
        opened,
        dropped_file
    };

    Kind kind;
    std::string letters;

    bool operator==(const Text&) const = default;
};

/// A key in a text field.
enum class Edit : std::uint8_t { left, right, home, end, erase_last, erase_next };

/// What the system says has happened.
enum class Report : std::uint8_t {
    /// The browser's or the phone's own Back.
    went_back,
    touch_cancelled,
    /// What came of sending a link.
    copied,
    shared,
    not_sent,
    file_unreadable,
    look_changed,
    games_may_be_deleted
};
template <>
inline constexpr auto enum_names<Report> = spelled("went-back", "touch-cancelled", "copied",
                                                   "shared", "not-sent", "file-unreadable",
                                                   "look-changed", "games-may-be-deleted");

/// What a screen reader does to a control that the page has told it of.
struct Assistance {
    enum class Kind : std::uint8_t { focus, press, select, scroll };

    Kind kind;
    /// Its `Id`, spelled.
    std::string id;
    /// The value to select, or the points to scroll down by.
    float amount = 0;

    bool operator==(const Assistance&) const = default;
};

template <>
inline constexpr auto enum_names<Assistance::Kind> = spelled("focus", "press", "select", "scroll");

struct Action {
    using What = std::variant<Direction, Command, Digit, Pointer, Text, Edit, PadChange, Trigger,
                              Report, Assistance>;

    What what;
    Device device;
    /// What it means instead, away from the board.
    std::optional<Meaning> in_menus{};
    std::optional<PadId> pad{};
    /// A second pad is plugged in, so this one may be one person's own.
    bool has_second_pad = false;

    /// Nothing for the repeat of a held key that would do its thing twice.
    static std::optional<Action> of(const Binding& binding, Device device, bool repeat = false) {
        const auto repeats = [](const Meaning& meaning) {
            return !std::holds_alternative<Command>(meaning) || meaning == Meaning(Command::erase);
        };
        Meaning meaning = binding.meaning;
        if (repeat && !repeats(meaning)) {
            return std::nullopt;
        }
        if (auto* digit = std::get_if<Digit>(&meaning)) {
            digit->repeat = repeat;
        }
        const bool means_more = binding.in_menus && (!repeat || repeats(*binding.in_menus));
        return Action{as_what(meaning), device, means_more ? binding.in_menus : std::nullopt};
    }

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&what);
    }
    template <class Kind>
    bool is(Kind wanted) const {
        return as<Kind>() != nullptr && *as<Kind>() == wanted;
    }

    Action for_menus() const {
        return {in_menus ? as_what(*in_menus) : what, device, {}, pad, has_second_pad};
    }

    bool operator==(const Action&) const = default;

private:
    static What as_what(const Meaning& meaning) {
        return std::visit([](auto one) { return What(one); }, meaning);
    }
};

} // namespace ttt
