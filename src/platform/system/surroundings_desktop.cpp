// SDL 2 tells nothing of the desktop's preferences, and a desktop has no Back.
#include "platform/system/surroundings.hpp"

namespace ttt {

Look preferred_look() {
    return {};
}

void note_at_menu(bool /*is_at_menu*/) {}

void note_room(const std::string& /*room*/) {}

} // namespace ttt
