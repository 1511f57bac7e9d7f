// A row's cells are bound as text, and each column's type makes numbers of them again.
#include "database/sql_tables.hpp"

namespace ttt {
namespace {

using Columns = std::span<const std::string_view>;

std::string listed(Columns columns) {
    std::string list;
    for (const std::string_view column : columns) {
        list.append(list.empty() ? "" : ", ").append(column);
    }
    return list;
}

void read_into(Contents& contents, sql::Connection& connection, Columns columns,
               const std::string& from) {
    for (sql::Statement rows = connection.prepare("SELECT " + listed(columns) + " FROM " + from);
         rows.step();) {
        contents.take(row_in(rows));
    }
}

sql::Statement writer(sql::Connection& connection, const std::string& table, Columns columns) {
    const std::vector<std::string_view> gaps(columns.size(), "?");
    return connection.prepare("REPLACE INTO " + table + " (" + listed(columns) + ") VALUES (" +
                              listed(gaps) + ")");
}

void run_with(sql::Statement& statement, std::string_view row) {
    statement.reset();
    for (const std::string_view cell : cells_of(row)) {
        statement.with(cell);
    }
    statement.step();
}

} // namespace

Row row_in(const sql::Statement& statement, int first_column) {
    Row row;
    for (int column = first_column; column < statement.columns(); ++column) {
        add_cell(row, statement.text(column));
    }
    return row.erase(0, 1);
}

void SqlTables::read_players(Contents& into) {
    read_into(into, connection_, player_columns, "players");
}

void SqlTables::read_progress(Contents& into) {
    read_into(into, connection_, fact_columns, "progress");
}

void SqlTables::read_games(Scope scope, Contents& into) {
    read_into(into, connection_, game_columns,
              scope == Scope::in_use ? "games WHERE in_use" : "games");
}

void SqlTables::read_game(GameId id, Contents& into) {
    read_into(into, connection_, game_columns,
              "games WHERE game_id = " + std::to_string(static_cast<std::int64_t>(id)));
}

PlayerId SqlTables::playing() {
    return PlayerId{connection_.number("SELECT playing FROM format")};
}

void SqlTables::write(const Edits& edits) {
    sql::Statement put_player = writer(connection_, "players", player_columns);
    for (const Player& player : edits.players) {
        run_with(put_player, row_of(player));
    }
    sql::Statement forget_fact = connection_.prepare(
        "DELETE FROM progress WHERE (player_id, topic, item, value) = (?, ?, ?, ?)");
    for (const Fact& fact : edits.facts_forgotten) {
        run_with(forget_fact, row_of(fact));
    }
    sql::Statement put_fact = writer(connection_, "progress", fact_columns);
    for (const Fact& fact : edits.facts) {
        run_with(put_fact, row_of(fact));
    }
    std::vector columns(game_columns.begin(), game_columns.end());
    columns.emplace_back("in_use");
    sql::Statement put_game = writer(connection_, "games", columns);
    sql::Statement forget_game = connection_.prepare("DELETE FROM games WHERE game_id = ?");
    for (const Edits::GameRows& game : edits.games) {
        forget_game.reset().with(static_cast<std::int64_t>(game.id)).step();
        for (Row row : game.rows) {
            add_cell(row, game.is_in_use ? "1" : "0");
            run_with(put_game, row);
        }
    }
    if (edits.playing) {
        connection_.prepare("UPDATE format SET playing = ?")
            .with(static_cast<std::int64_t>(*edits.playing))
            .step();
    }
}

} // namespace ttt
