// On Linux and its kin, an export goes to the home folder.
#include "platform/system/transfer.hpp"

#include <SDL.h>

namespace ttt {

std::filesystem::path export_folder() {
    const char* home = SDL_getenv("HOME");
    return home == nullptr ? "." : home;
}

} // namespace ttt
