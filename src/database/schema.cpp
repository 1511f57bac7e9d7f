// Today's tables, and the way from the old ones.
#include "database/schema.hpp"

#include "database/sql_tables.hpp"

namespace ttt {
namespace {

/// Each table starts with the row's number, as the old ones did, so that a rescue reads all alike.
constexpr const char* todays_tables = R"(
CREATE TABLE games (
    id          INTEGER PRIMARY KEY,
    game_id     INTEGER NOT NULL,
    state       TEXT NOT NULL,
    rules       TEXT NOT NULL,
    opponent    TEXT NOT NULL,
    letter      TEXT NOT NULL,
    opener      TEXT NOT NULL,
    first       TEXT NOT NULL,
    moves       TEXT NOT NULL,
    result      TEXT NOT NULL,
    ending      TEXT NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    best_of     INTEGER NOT NULL,
    clock       INTEGER NOT NULL,
    helpers     TEXT NOT NULL,
    assisted    INTEGER NOT NULL,
    shared      INTEGER NOT NULL,
    private_id  INTEGER NOT NULL,
    player_id   INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    started_at  INTEGER NOT NULL,
    saved_at    INTEGER NOT NULL,
    undone      TEXT NOT NULL,
    in_use      INTEGER NOT NULL DEFAULT 1
);
CREATE INDEX games_by_game_id ON games (game_id);
CREATE INDEX games_in_use ON games (in_use) WHERE in_use;
CREATE TABLE players (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL UNIQUE,
    role      TEXT NOT NULL,
    name      TEXT NOT NULL,
    named_at  INTEGER NOT NULL,
    same_as   INTEGER NOT NULL
);
CREATE TABLE progress (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL,
    topic     TEXT NOT NULL,
    item      TEXT NOT NULL,
    value     TEXT NOT NULL,
    UNIQUE (player_id, topic, item)
);
CREATE TABLE format (version INTEGER NOT NULL, playing INTEGER NOT NULL);
INSERT INTO format VALUES (4, 0);
PRAGMA user_version = 4;)";

bool has_table(sql::Connection& connection, std::string_view name) {
    return connection.prepare("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?")
        .with(name)
        .step();
}

void set_old_games_aside(sql::Connection& connection, const std::vector<std::int64_t>& unreadable) {
    std::string numbers;
    for (const std::int64_t number : unreadable) {
        numbers += (numbers.empty() ? "" : ",") + std::to_string(number);
    }
    if (!unreadable.empty()) {
        connection.run("CREATE TABLE unread_games AS SELECT * FROM games WHERE id IN (" + numbers +
                       ")");
    }
    connection.run("DROP TABLE games; DROP TABLE IF EXISTS progress; DROP TABLE IF EXISTS format");
}

} // namespace

std::int64_t version_of(sql::Connection& connection) {
    const std::int64_t marked = connection.number("PRAGMA user_version");
    if (has_table(connection, "format")) {
        return std::max(marked, connection.number("SELECT version FROM format"));
    }
    return std::max<std::int64_t>(marked, has_table(connection, "games") ? 1 : 0);
}

bool is_ours(sql::Connection& connection) {
    return has_table(connection, "games") &&
           connection.number("SELECT count(*) FROM pragma_table_info('games') "
                             "WHERE name IN ('opener', 'moves', 'assisted')") == 3;
}

void read_old_rows(sql::Connection& connection, OldRows& into) {
    // The columns go by their places, so a table that is not as we made it is refused.
    connection.prepare(
        "SELECT id, revision, saved_at, state, rules, opponent, letter, opener, "
        "first, moves, result, wins, draws, losses, assisted, practice_from FROM games");
    for (sql::Statement rows = connection.prepare("SELECT * FROM games"); rows.step();) {
        if (const std::int64_t number = rows.number(0).value_or(0);
            !into.add_game(number, row_in(rows, 1))) {
            into.add_unreadable(number);
        }
    }
    if (has_table(connection, "progress")) {
        for (sql::Statement rows = connection.prepare("SELECT player, item, value FROM progress");
             rows.step();) {
            into.add_fact(row_in(rows));
        }
    }
}

void create_tables(sql::Connection& connection, const Upgrade& upgrade) {
    connection.transaction([&] {
        if (has_table(connection, "games")) {
            set_old_games_aside(connection, upgrade.unreadable);
        }
        connection.run(todays_tables);
        Edits edits = edits_for(upgrade.archive);
        edits.playing = upgrade.playing;
        SqlTables(connection).write(edits);
    });
}

} // namespace ttt
