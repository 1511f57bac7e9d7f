// SDL asks Windows for the user's display languages.
#include "platform/locales.hpp"

#include <SDL.h>

#include <memory>

namespace ttt {

std::vector<std::string> preferred_locales() {
    const std::unique_ptr<SDL_Locale, void (*)(void*)> list(SDL_GetPreferredLocales(), SDL_free);
    std::vector<std::string> locales;
    for (const SDL_Locale* one = list.get(); one != nullptr && one->language != nullptr; ++one) {
        locales.emplace_back(one->language);
    }
    return locales;
}

} // namespace ttt
