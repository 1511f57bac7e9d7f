// On a desktop the file is simply left in the home folder, and one to import is dropped on the
// window.
#include "platform/transfer.hpp"

#include <SDL.h>

namespace ttt {

std::filesystem::path export_folder() {
    const char* home = SDL_getenv("HOME");
    return home == nullptr ? "." : home;
}

void offer_file(const std::filesystem::path& /*file*/) {}

void ask_for_file() {}

} // namespace ttt
