// Makes games.db fit to use, whatever was left there. Hold the folder's lock for all of this.
#pragma once

#include "database/sqlite.hpp"
#include "format/old_rows.hpp"
#include "text/notices.hpp"

#include <functional>

namespace ttt {

/// Thrown, with nothing written, for a file that a later version of the game made.
struct NewerVersion : std::exception {};

/// A thorough check reads the whole file.
enum class Check : std::uint8_t { quick, thorough };

/// Creates the file, takes in a leftover log and brings the format up to date, as need be. Throws
/// sql::Error, std::system_error or NewerVersion.
sql::Connection open_database(const std::filesystem::path& file, Check check);

/// Does the work on a copy in memory, which then takes the file's place. So a large change is whole
/// or absent after a kill, also for whoever reads the file without its journal.
void rewrite_database(sql::Connection connection, const std::filesystem::path& file,
                      const std::function<void(sql::Connection&)>& work);

/// Keeps the damaged file under another name, and puts in its place a new one with all that can
/// still be read. Returns what to tell the player.
Notice repair_database(const std::filesystem::path& file);

/// For when `open_database` fails.
Upgrade read_without_opening(const std::filesystem::path& file);

} // namespace ttt
