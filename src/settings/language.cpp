// Matches locales to languages by the letters before the region.
#include "settings/language.hpp"

namespace ttt {
namespace {

std::string_view without_region(std::string_view locale) {
    return locale.substr(0, locale.find_first_of("-_.@"));
}

} // namespace

std::string tag_of(Language language) {
    std::string tag(name_of(language));
    for (std::size_t at = without_region(tag).size() + 1; at < tag.size(); ++at) {
        tag[at] = static_cast<char>(tag[at] - 'a' + 'A');
    }
    return tag;
}

std::optional<Language> nearest_language(std::string_view locale) {
    const std::string wanted = fold_case(without_region(locale));
    for (const Language language : every<Language>()) {
        if (without_region(name_of(language)) == wanted) {
            return language;
        }
    }
    return std::nullopt;
}

Language nearest_language(const std::vector<std::string>& locales) {
    for (const std::string& locale : locales) {
        if (const Language found = nearest_language(locale).value_or(Language::automatic);
            found != Language::automatic) {
            return found;
        }
    }
    return Language::en;
}

} // namespace ttt
