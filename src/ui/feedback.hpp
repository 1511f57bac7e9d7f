// What the scenes ask of the speakers, the pad and the system.
#pragma once

#include "ai/level.hpp"
#include "base/message.hpp"

#include <cstdint>
#include <vector>

namespace ttt {

enum class Cue : std::uint8_t {
    x,
    o,
    refused,
    menu,
    win,
    loss,
    draw,
    board,
    star,
    trophy,
    chat,
    cheer,
    sigh
};
template <>
inline constexpr auto enum_names<Cue> = spelled("x", "o", "refused", "menu", "win", "loss", "draw",
                                                "board", "star", "trophy", "chat", "cheer", "sigh");

enum class Timbre : std::uint8_t { mallet, pencil };

/// The menu's, and then one for each rival's stage.
enum class Tune : std::uint8_t { menu, meadow, orchard, town, forest, wood, reef, circuit };
template <>
inline constexpr auto enum_names<Tune> = spelled("menu", "meadow", "orchard", "town", "forest",
                                                 "wood", "reef", "circuit");

constexpr Tune tune_of(Level host) {
    return static_cast<Tune>(index_of(host) + 1);
}

struct Sound {
    Cue cue;
    /// From -4 to 4: semitones up or down.
    int step = 0;
    /// From -1, wholly left, to 1, wholly right.
    float pan = 0;
    Timbre timbre = Timbre::mallet;
    /// It is then in that rival's voice.
    std::optional<Level> speaker{};

    bool operator==(const Sound&) const = default;
};

/// The pitch of a menu's sound, on going on and on going back.
namespace step {
inline constexpr int on = 2;
inline constexpr int back = -2;
} // namespace step

enum class Rumble : std::uint8_t { none, move, win };

struct Announcement {
    enum class Kind : std::uint8_t {
        news,
        /// It names what has the focus, which a screen reader does by itself.
        focus,
        /// It would be untrue if it waited for its turn.
        urgent
    };

    Passage words;
    Kind kind = Kind::news;
};

/// What becomes of the words that are still being spoken, when more come.
enum class Earlier : std::uint8_t { finish, cut_off };

struct Feedback {
    std::vector<Sound> sounds;
    Rumble rumble = Rumble::none;
    /// What has happened, in words that could be spoken.
    std::vector<Announcement> announcements;
    /// With speech on, all of them in one.
    std::string speech;
    Earlier earlier_speech = Earlier::finish;
    /// For a screen reader, with speech on or off: all but those of the focus.
    std::string news;
    std::string file_to_offer;
    bool asks_for_file = false;
    std::string text_to_send;
    /// For a share sheet to put before it.
    Sentence covering_note;
    bool asks_for_paste = false;
};

} // namespace ttt
