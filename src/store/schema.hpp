// The versions of games.db, and the numbered steps from each to the next.
#pragma once

#include "store/sqlite.hpp"

namespace ttt {

inline constexpr std::int64_t schema_version = 3;

inline constexpr const char* version_1_columns =
    "id, revision, saved_at, state, rules, opponent, letter, opener, first, moves, result, wins, "
    "draws, losses, assisted, practice_from";
/// The id that a game of version 1 gets. It owes nothing to chance, so that copies of one file
/// agree wherever they are brought up to date.
inline constexpr const char* version_1_id = "((saved_at << 20) | (id & 0xFFFFF))";

/// Zero for an empty database. It is right for a dump too, which loses `user_version`.
std::int64_t version_of(sql::Connection& connection);

/// Takes the steps that are due, each in one transaction. Throws sql::Error, with the file as the
/// last whole step left it.
void migrate(sql::Connection& connection);

} // namespace ttt
