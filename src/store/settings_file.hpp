// settings.toml, which people edit by hand. docs/files.md has the format.
#pragma once

#include "settings/settings.hpp"
#include "text/notices.hpp"

#include <map>
#include <optional>
#include <vector>

namespace ttt {

/// Never fails: whatever cannot be used falls back to its default, with a notice.
Settings load_settings(const std::filesystem::path& file, std::vector<Notice>& notices,
                       const Settings& defaults = {});

/// New values by their keys, both as the file spells them.
using SettingChanges = std::map<std::string_view, std::string>;

SettingChanges changes_between(const Settings& before, const Settings& after);

/// Writes only these values, into the file as it is now. That keeps comments, unknown keys and
/// other copies' changes, and keeps command-line options out. Returns why it could not.
std::optional<Notice> save_settings(const std::filesystem::path& file,
                                    const SettingChanges& changes, const Settings& defaults = {});

} // namespace ttt
