// The browser's localStorage. It is written at once, so that closing the tab loses nothing.
#pragma once

#include <optional>
#include <string>

/// Failures throw std::system_error: `no_space_on_device` or `permission_denied`.
namespace ttt::local_storage {

std::optional<std::string> read(const std::string& key);
void write(const std::string& key, const std::string& text);

/// The rows of one kind, such as "game", cross as a JSON object: from each key to its text, or to
/// null for one that is deleted. These are the rows that differ from what this tab last read or
/// tried to write.
std::string changed_rows(const std::string& kind);
/// Writes all of them or none.
void write_rows(const std::string& kind, const std::string& rows);

} // namespace ttt::local_storage
