// What a browser knows and a desktop does not. Each has its own surroundings_*.cpp.
#pragma once

#include "settings/settings.hpp"

namespace ttt {

/// For as long as the player has not chosen.
Look preferred_look();

/// The system's Back leaves the game only from the menu. Elsewhere it is `Report::went_back`.
void note_at_menu(bool is_at_menu);
/// So that a page goes on listening while it is hidden, and a reload returns there. Empty for none.
void note_room(const std::string& room);

} // namespace ttt
