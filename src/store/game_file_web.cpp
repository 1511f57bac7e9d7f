// games.db in a browser: two tables in memory, whose rows are each an item in localStorage.
// localStorage has no lock, so tabs that shared one item could lose each other's games.
#include "store/game_file.hpp"
#include "store/local_storage_web.hpp"
#include "store/schema.hpp"

#include <fmt/core.h>

namespace ttt {
namespace {

static_assert(schema_version == 3, "Items of the older versions need the new step too.");

/// A game's item is its row as a JSON array, with the schema's version in place of the row's
/// number. One of version 2 lacks the last columns, which so are null. A fact's item is its value.
class Mirror {
public:
    Mirror() {
        migrate(connection_);
        connection_.run(R"(
            CREATE TEMP TABLE changed (game_id);
            CREATE TEMP TRIGGER added AFTER INSERT ON games
                BEGIN INSERT INTO changed VALUES (new.game_id); END;
            CREATE TEMP TRIGGER updated AFTER UPDATE ON games
                BEGIN INSERT INTO changed VALUES (new.game_id); END;
            CREATE TEMP TRIGGER deleted AFTER DELETE ON games
                BEGIN INSERT INTO changed VALUES (old.game_id); END;
            CREATE TEMP TABLE changed_facts (key, value);
            CREATE TEMP TRIGGER noted AFTER INSERT ON progress BEGIN
                INSERT INTO changed_facts VALUES (json_array(new.player, new.item), new.value); END;)");
    }

    sql::Connection& connection() { return connection_; }

    /// Takes in what other tabs have saved, and takes back what could not be saved.
    void pull() {
        const std::string items = local_storage::changed_rows("game");
        connection_.prepare("DELETE FROM games WHERE game_id IN (SELECT key + 0 FROM json_each(?))")
            .with(items)
            .step();
        // An item that is no such row is left out, and left alone.
        connection_
            .prepare(fmt::format("INSERT OR IGNORE INTO games SELECT NULL, {} FROM json_each(?) "
                                 "WHERE iif(json_valid(value), value ->> 0, 0) BETWEEN 2 AND {}",
                                 each_column("'value ->> ' || cid"), schema_version))
            .with(items)
            .step();
        pull_facts();
        connection_.run("DELETE FROM changed; DELETE FROM changed_facts");
    }

    void push() {
        local_storage::write_rows(
            "progress", text_of("SELECT json_group_object(key, value) FROM changed_facts"));
        local_storage::write_rows(
            "game",
            text_of(fmt::format(
                "SELECT json_group_object(CAST(game_id AS TEXT), (SELECT '' || json_array({}, {}) "
                "FROM games WHERE game_id = ids.game_id)) FROM (SELECT DISTINCT * FROM changed) AS "
                "ids",
                schema_version, each_column("name"))));
    }

private:
    void pull_facts() {
        connection_
            .prepare("REPLACE INTO progress SELECT NULL, key ->> 0, key ->> 1, coalesce(value, '') "
                     "FROM json_each(?) WHERE iif(json_valid(key), key ->> 1 NOT NULL AND key ->> "
                     "0 NOT NULL, 0)")
            .with(local_storage::changed_rows("progress"))
            .step();
    }

    /// A list with `term` for each column but the row's number.
    std::string each_column(std::string_view term) {
        return text_of(fmt::format(
            "SELECT group_concat({}) FROM pragma_table_info('games') WHERE cid > 0", term));
    }

    std::string text_of(std::string_view query) {
        sql::Statement statement = connection_.prepare(query);
        statement.step();
        return std::string(statement.text(0));
    }

    sql::Connection connection_ = sql::Connection::in_memory();
};

} // namespace

std::optional<Notice> GameFile::attempt(const std::function<void(sql::Connection&)>& work) try {
    static Mirror mirror;
    mirror.pull();
    work(mirror.connection());
    mirror.push();
    return std::nullopt;
} catch (const sql::Error& error) {
    return Notice{notice::cannot_save.with("cause", error.what()), file_};
} catch (const std::system_error& error) {
    const bool is_full = error.code() == std::errc::no_space_on_device;
    return Notice{is_full ? notice::storage_full : notice::storage_refused, file_};
}

} // namespace ttt
