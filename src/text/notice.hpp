#pragma once

#include "settings/settings.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace ttt {

/// Something about the files that the player should be told.
struct Notice {
    enum class Kind : std::uint8_t {
        bad_value,
        settings_unparsed,
        settings_too_large,
        settings_unreadable,
        settings_set_aside,
        newer_version,
        database_set_aside,
        game_skipped,
        cannot_save,
    };

    Kind kind;
    /// Empty when there is no home folder to hold it.
    std::filesystem::path file{};
    /// The system's words for the cause; for a bad value, the names that would do, if it is a name.
    std::string detail{};
    std::string key{};
    std::size_t line = 0;
    /// For a bad number, those that would do.
    std::optional<Range> range{};
};

} // namespace ttt
