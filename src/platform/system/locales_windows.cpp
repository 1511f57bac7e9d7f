// The user's display languages.
#include "base/api_windows.hpp"
#include "platform/system/locales.hpp"

#include <sstream>

namespace ttt {

std::vector<std::string> preferred_locales() {
    ULONG count = 0;
    ULONG length = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &length);
    std::wstring names(length, L'\0');
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &length);

    std::vector<std::string> locales;
    std::istringstream list(windows::to_utf8(names));
    for (std::string one; std::getline(list, one, '\0');) {
        locales.push_back(one);
    }
    return locales;
}

} // namespace ttt
