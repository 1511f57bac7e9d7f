// Games as rows; docs/files.md has the format. Everything may throw sql::Error.
#pragma once

#include "match/game_record.hpp"
#include "store/sqlite.hpp"

#include <functional>

namespace ttt {

/// A game, and what the file notes beside it.
struct GameRow {
    GameRecord record;
    /// How often it has been saved.
    std::int64_t revision;
    Date saved_at = current_date();
    /// Its place in the order of saves; nothing for after all others.
    std::optional<std::int64_t> sequence{};
    /// Release 1 put a newer game in its place, so it is listed but not offered.
    bool was_replaced = false;
    std::int64_t row_number = 0;
    /// Otherwise it is from release 1, and its id changes with each save.
    bool has_lasting_id = true;
};

enum class Which : std::uint8_t {
    all,
    /// Those that can be continued, and all by link: an old code may come again.
    open_to_codes
};

class GameTable {
public:
    explicit GameTable(sql::Connection& connection) : connection_(connection) {}

    /// The one saved last comes first. Each is replayed, and skipped if it breaks the rules.
    void read(Which which, const std::function<void(GameRow&&)>& take);
    bool skipped_a_game() const { return skipped_a_game_; }

    /// Zero if the game is not there.
    std::int64_t revision_of(GameId id);
    /// A game that is not worth keeping is deleted.
    void write(const GameRow& row);
    /// Deletes all that cannot be continued.
    void clear_records();

    /// Every column of today's table, in the order in which it stores them.
    static const std::string& columns();
    /// Asks for the rows of any version as `game_in` reads them.
    static const std::string& select();
    /// Nothing for a row that makes no sense, or holds no game to show.
    std::optional<GameRow> game_in(const sql::Statement& row);

private:
    sql::Connection& connection_;
    bool skipped_a_game_ = false;
};

} // namespace ttt
