// The variables that gettext reads, in its order. SDL reads only two, and LANG first.
#include "platform/system/locales.hpp"

#include <cstdlib>
#include <sstream>

namespace ttt {

std::vector<std::string> preferred_locales() {
    const auto variable = [](const char* name) {
        const char* const value = std::getenv(name);
        return std::string(value == nullptr ? "" : value);
    };
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        locale = locale.empty() ? variable(name) : locale;
    }
    std::vector<std::string> locales;
    std::istringstream list(
        locale == "C" || locale == "POSIX" ? "" : variable("LANGUAGE") + ':' + locale);
    for (std::string one; std::getline(list, one, ':');) {
        locales.push_back(one);
    }
    return locales;
}

} // namespace ttt
