// Facts as rows; docs/files.md has the format. Everything may throw sql::Error.
#pragma once

#include "match/progress.hpp"
#include "store/sqlite.hpp"

namespace ttt {

/// `query` gives each fact's player, item and value.
inline Facts read_facts(sql::Connection& connection,
                        std::string_view query = "SELECT player, item, value FROM progress") {
    Facts facts;
    for (sql::Statement rows = connection.prepare(query); rows.step();) {
        facts.push_back(
            {std::string(rows.text(0)), std::string(rows.text(1)), std::string(rows.text(2))});
    }
    return facts;
}

inline void write_facts(sql::Connection& connection, const Facts& facts) {
    for (const Fact& fact : facts) {
        connection.prepare("REPLACE INTO progress VALUES (NULL, ?, ?, ?)")
            .with(fact.player, fact.item, fact.value)
            .step();
    }
}

} // namespace ttt
