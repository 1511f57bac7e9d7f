// settings.toml, which people edit by hand. docs/files.md has the format.
#pragma once

#include "settings/settings.hpp"
#include "text/notice.hpp"

#include <filesystem>
#include <vector>

namespace ttt {

/// Never fails: whatever cannot be used falls back to its default, with a notice.
Settings load_settings(const std::filesystem::path& file, std::vector<Notice>& notices);

/// Writes only what differs between `before` and `after`, into the file as it is now. That keeps
/// unknown keys and other copies' changes, and keeps command-line options out.
void save_settings(const std::filesystem::path& file, const Settings& before, const Settings& after,
                   std::vector<Notice>& notices);

} // namespace ttt
