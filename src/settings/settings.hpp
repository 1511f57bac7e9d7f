// Every setting, with its default and its range.
#pragma once

#include "ai/level.hpp"
#include "rules/mark.hpp"
#include "settings/language.hpp"
#include "settings/remap.hpp"

#include <cstdint>
#include <string>

namespace ttt {

enum class Theme : std::uint8_t { dark, light, high_contrast, paper };
template <>
inline constexpr auto enum_names<Theme> = spelled("dark", "light", "high-contrast", "paper");

/// How long the computer waits before it moves.
enum class Pace : std::uint8_t { quick, normal, slow };
template <>
inline constexpr auto enum_names<Pace> = spelled("quick", "normal", "slow");

/// Which cell the top-row 1 plays: bottom left as on a numpad, or top left as on a phone.
enum class DigitOrder : std::uint8_t { numpad, phone };
template <>
inline constexpr auto enum_names<DigitOrder> = spelled("numpad", "phone");

/// Who opens against the computer.
enum class FirstMove : std::uint8_t { toss, player, computer };
template <>
inline constexpr auto enum_names<FirstMove> = spelled("toss", "player", "computer");

struct Range {
    int least;
    int most;

    constexpr bool contains(std::int64_t value) const { return value >= least && value <= most; }
    constexpr int clamp(int value) const { return std::clamp(value, least, most); }
};

struct Look {
    Theme theme = Theme::dark;
    bool reduced_motion = false;
};

struct Settings {
    static constexpr Range volume_range{0, 100};
    static constexpr Range text_size_range{100, 150};
    static constexpr Range width_range{480, 16384};
    static constexpr Range height_range{360, 16384};

    bool fullscreen = false;
    int window_width = 1280;
    int window_height = 800;
    /// This and `reduced_motion` follow the system while they are nothing.
    std::optional<Theme> theme = Theme::dark;
    int text_size_percent = 100;
    std::optional<bool> reduced_motion = false;
    int volume_percent = 70;
    bool mute = false;
    bool rumble = true;
    Pace pace = Pace::normal;
    DigitOrder digit_order = DigitOrder::numpad;
    bool move_values = false;

    // What was played last.
    RuleSet rules = RuleSet::classic;
    Level level = Level::medium;
    Mark letter = Mark::x;

    bool maximised = false;
    bool rival_lines = true;
    bool speech = false;
    Language language = Language::automatic;
    Remap keys{};
    FirstMove first_move = FirstMove::toss;
    int music_percent = 50;
    /// The address of the one that Invite uses. Empty for none.
    std::string server{};

    bool operator==(const Settings&) const = default;
};

} // namespace ttt
