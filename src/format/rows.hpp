// Games, players and facts as rows of text, which games.db and a browser's storage both hold.
// docs/files.md has the columns.
#pragma once

#include "match/archive.hpp"

#include <span>
#include <string>
#include <string_view>

namespace ttt {

/// Its cells, with a tab between each two. No cell has a tab or a line end in it.
using Row = std::string;
using Rows = std::vector<Row>;

inline constexpr auto game_columns =
    spelled("game_id", "state", "rules", "opponent", "letter", "opener", "first", "moves", "result",
            "ending", "wins", "draws", "losses", "best_of", "clock", "helpers", "assisted",
            "shared", "private_id", "player_id", "opponent_id", "started_at", "saved_at", "undone");
inline constexpr auto player_columns = spelled("player_id", "role", "name", "named_at", "same_as");
inline constexpr auto fact_columns = spelled("player_id", "topic", "item", "value");

/// Adds a cell to the end of a row that has one already.
void add_cell(Row& row, std::string_view cell);
Row row_of_cells(std::initializer_list<std::string_view> cells);
/// At least `least` of them: any that the row lacks are empty.
std::vector<std::string_view> cells_of(std::string_view row, std::size_t least = 0);

Row row_of(const GameRecord& record);
Row row_of(const Player& player);
Row row_of(const Fact& fact);

/// Merges a row of any of the three kinds into the archive. A game is replayed through the rules.
/// Returns false for a row that makes no sense.
bool take_row(Archive& archive, std::string_view row);

/// What was read, and how much could not be.
struct Contents {
    Archive archive{};
    std::size_t unreadable = 0;

    void take(std::string_view row) { unreadable += take_row(archive, row) ? 0U : 1U; }
    /// Rows with a line end after each.
    void take_lines(std::string_view text);
};

/// The players first, which saves naming every game twice.
std::string lines_of_rows(const Archive& archive);

} // namespace ttt
