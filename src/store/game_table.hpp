#pragma once

#include "match/records.hpp"
#include "store/sqlite.hpp"

#include <optional>

namespace ttt {

/// Games as rows; docs/files.md has the format. Everything may throw sql::Error.
class GameTable {
public:
    /// Thrown, with nothing written, for a file that a later version of the game made.
    struct NewerVersion : std::exception {};

    explicit GameTable(sql::Connection connection);

    /// Updates the row that `id` names. If there is none, or another copy of the game has changed
    /// it since, this game gets a row of its own.
    SaveId save(const MatchState& state, std::optional<SaveId> id);

    /// Both replay the games that they return, and skip those that break the rules.
    std::optional<MatchState> newest_unfinished();
    Records records();
    bool skipped_a_game() const { return skipped_a_game_; }

    /// Deletes all but the unfinished games.
    void clear_records();

private:
    std::int64_t version();
    void use_write_ahead_log();
    std::optional<MatchState> load(const sql::Statement& row);

    sql::Connection connection_;
    Per<RuleSet, std::optional<SaveId>> last_saved_;
    bool skipped_a_game_ = false;
};

/// Practice is not, nor is an empty board with no score behind it.
bool is_worth_continuing(const MatchState& state);

} // namespace ttt
