// In a browser a file is downloaded, picked or dropped by web/page/files.js, and passes through the
// file system in memory.
#include "base/page_web.hpp"
#include "platform/system/transfer.hpp"

#include <SDL.h>
#include <emscripten/bind.h>

namespace ttt {
namespace {

/// For the page to call once it has put the player's file there. SDL has no drops in a browser.
void take_file(const std::string& path) {
    SDL_Event dropped{.drop = {}};
    dropped.type = SDL_DROPFILE;
    dropped.drop.file = SDL_strdup(path.c_str());
    SDL_PushEvent(&dropped);
}

} // namespace

std::filesystem::path export_folder() {
    return "/";
}

void offer_file(const std::filesystem::path& file) {
    page::part("files").call<void>("download", file.string());
}

void ask_for_file() {
    page::part("files").call<void>("pick");
}

EMSCRIPTEN_BINDINGS(transfer) {
    emscripten::function("takeFile", take_file);
}

} // namespace ttt
