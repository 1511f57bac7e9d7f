// The versions of games.db, and the one migration from any earlier version to today's.
#pragma once

#include "database/sqlite.hpp"
#include "format/old_rows.hpp"

namespace ttt {

inline constexpr std::int64_t schema_version = 4;

/// Zero for an empty database. It is right for a dump too, which loses `user_version`.
std::int64_t version_of(sql::Connection& connection);

/// Whether it has a table of games as any version made it.
bool is_ours(sql::Connection& connection);

/// Adds the rows of a database of version 1 to 3.
void read_old_rows(sql::Connection& connection, OldRows& into);

/// Puts today's tables, with the upgrade's contents, in place of any earlier version's. The rows
/// that it could not read are kept in the table `unread_games`.
void create_tables(sql::Connection& connection, const Upgrade& upgrade = {});

} // namespace ttt
