// What differs, for the scenes, between a desktop and a browser.
#pragma once

#include "base/date.hpp"
#include "settings/settings.hpp"
#include "ui/action.hpp"

#include <filesystem>

namespace ttt {

struct Host {
    bool can_quit = true;
    /// Otherwise a file to import must be dropped on the window.
    bool can_pick_files = false;
    /// Whose prompts are shown until something is pressed. Touch also makes every button large.
    Device first_device = Device::keyboard;
    /// Where an exported file is written.
    std::filesystem::path export_folder{};
    /// What makes a link of a game's code. Empty where codes are sent bare.
    std::string link_prefix{};
    /// A page can reach no server but the one that it came from. Empty on a desktop.
    std::string own_server{};
    /// Otherwise sharing is copying.
    bool has_share_sheet = false;
    /// The system brings up a keyboard of its own for a finger.
    bool has_touch_keyboard = false;
    /// The system lays a text field of its own over the box for a name.
    bool has_text_field = false;
    bool can_go_fullscreen = true;
    bool can_rumble = true;
    Look (*preferred_look)() = [] { return Look{}; };
    Language system_language = Language::en;
    /// What is printed on a key that goes by its place. Null for the keys of an American keyboard.
    std::string (*name_of_key)(Key) = nullptr;
    Date (*clock)() = current_date;
};

} // namespace ttt
