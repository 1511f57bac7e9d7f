// An archive as a file of the same format as games.db, on its way to or from another device.
#pragma once

#include "format/rows.hpp"

#include <filesystem>
#include <variant>

namespace ttt {

enum class ImportFault : std::uint8_t { not_ours, damaged, newer_version };

/// The bytes of a new file that holds all this.
std::string file_of(const Archive& archive);

/// Takes an export or a games.db of any version, but only a whole one, and leaves it as it is.
/// Throws std::system_error.
std::variant<Contents, ImportFault> contents_of_export(const std::filesystem::path& file);

} // namespace ttt
