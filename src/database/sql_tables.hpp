// The tables of games.db. Everything may throw sql::Error.
#pragma once

#include "database/sqlite.hpp"
#include "format/tables.hpp"

namespace ttt {

/// The statement's present row, from that column on.
Row row_in(const sql::Statement& statement, int first_column = 0);

/// It is for the caller to wrap a save in a transaction.
class SqlTables final : public Tables {
public:
    explicit SqlTables(sql::Connection& connection) : connection_(connection) {}

    void read_players(Contents& into) override;
    void read_progress(Contents& into) override;
    void read_games(Scope scope, Contents& into) override;
    void read_game(GameId id, Contents& into) override;
    PlayerId playing() override;
    void write(const Edits& edits) override;

private:
    sql::Connection& connection_;
};

} // namespace ttt
