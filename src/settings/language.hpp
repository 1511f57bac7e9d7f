// The languages that the game speaks. docs/languages.md says how to add one.
#pragma once

#include "base/enums.hpp"

#include <cstdint>
#include <vector>

namespace ttt {

enum class Language : std::uint8_t { automatic, en, es, fr, de, it, pt_br, pl, tr, ru, ja, zh_cn };

template <>
inline constexpr auto enum_names<Language> = spelled("auto", "en", "es", "fr", "de", "it", "pt-br",
                                                     "pl", "tr", "ru", "ja", "zh-cn");

inline constexpr Per<Language, std::string_view> own_names{
    {"", "English", "Español", "Français", "Deutsch", "Italiano", "Português", "Polski", "Türkçe",
     "Русский", "日本語", "简体中文"}};

/// "pt-BR", as its files are named and as other programs know it.
std::string tag_of(Language language);

/// Takes a tag or a locale's name, such as "pt-PT" or "de_AT.UTF-8".
std::optional<Language> nearest_language(std::string_view locale);
/// For the first of them that there is one for, and otherwise English.
Language nearest_language(const std::vector<std::string>& locales);

} // namespace ttt
