// Never change a released step: add the next.
#include "store/schema.hpp"

#include <array>

namespace ttt {
namespace {

const std::array<std::string, schema_version> steps{
    R"(
CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    revision      INTEGER NOT NULL,
    saved_at      INTEGER NOT NULL,
    state         TEXT NOT NULL,
    rules         TEXT NOT NULL,
    opponent      TEXT NOT NULL,
    letter        TEXT NOT NULL,
    opener        TEXT NOT NULL,
    first         TEXT NOT NULL,
    moves         TEXT NOT NULL,
    result        TEXT NOT NULL,
    wins          INTEGER NOT NULL,
    draws         INTEGER NOT NULL,
    losses        INTEGER NOT NULL,
    assisted      INTEGER NOT NULL,
    practice_from INTEGER
);
CREATE INDEX games_by_state ON games (state, saved_at);)",

    // Version 1 knows only when a game was saved. One saved in the future, by a wrong clock, takes
    // its place after the games that were begun before it.
    R"(
ALTER TABLE games ADD game_id INTEGER;
ALTER TABLE games ADD started_at INTEGER;
ALTER TABLE games ADD sequence INTEGER;
ALTER TABLE games ADD ending TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD player_name TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD opponent_name TEXT NOT NULL DEFAULT '';
UPDATE games SET
    game_id = )" +
        std::string(version_1_id) + R"(,
    started_at = saved_at,
    sequence = iif(saved_at <= (unixepoch() + 1) * 1000, saved_at, NULL),
    ending = CASE result WHEN '' THEN '' WHEN 'draw' THEN 'draw' ELSE 'line' END;
UPDATE games SET sequence = coalesce(earlier.sequence, 0)
    FROM (SELECT id, max(sequence) OVER (ORDER BY id) AS sequence FROM games) AS earlier
    WHERE games.sequence IS NULL AND earlier.id = games.id;
CREATE UNIQUE INDEX games_by_id ON games (game_id);
CREATE INDEX games_by_sequence ON games (sequence);
CREATE TABLE format (version INTEGER NOT NULL);
INSERT INTO format VALUES (2);)",

    // Whoever has played a rule set is not offered its lessons.
    R"(
CREATE TABLE progress (
    id     INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    item   TEXT NOT NULL,
    value  TEXT NOT NULL,
    UNIQUE (player, item)
);
INSERT INTO progress SELECT NULL, '', 'offer/' || rules, 'done' FROM games GROUP BY rules;
ALTER TABLE games ADD best_of INTEGER;
ALTER TABLE games ADD clock INTEGER;
ALTER TABLE games ADD helpers TEXT;
ALTER TABLE games ADD shared INTEGER;
UPDATE format SET version = 3;)"};

bool has_table(sql::Connection& connection, std::string_view name) {
    return connection.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?").with(name).step();
}

} // namespace

std::int64_t version_of(sql::Connection& connection) {
    const std::int64_t marked = connection.number("PRAGMA user_version");
    if (has_table(connection, "format")) {
        return std::max(marked, connection.number("SELECT version FROM format"));
    }
    return std::max<std::int64_t>(marked, has_table(connection, "games") ? 1 : 0);
}

void migrate(sql::Connection& connection) {
    // A dump needs no step, but gets its mark back, which keeps older releases from writing to it.
    while (connection.number("PRAGMA user_version") < schema_version) {
        connection.transaction([&] {
            std::int64_t version = version_of(connection);
            if (version < schema_version) {
                connection.run(steps.at(static_cast<std::size_t>(version++)));
            }
            connection.run("PRAGMA user_version = " + std::to_string(version));
        });
    }
}

} // namespace ttt
