// Games on their way to or from another device, in a file of the same format as games.db.
#pragma once

#include "match/game_record.hpp"
#include "match/progress.hpp"
#include "text/notices.hpp"

namespace ttt {

struct Exchanged {
    bool succeeded;
    Notice notice;
};

/// To a file, or into a folder. It overwrites nothing: if the name is taken, the notice has the
/// numbered one that was used.
Exchanged export_games(const Games& games, const Facts& facts, const std::filesystem::path& place);

struct Imported {
    Games games;
    Facts facts;
};

/// What the file holds, or why there is nothing.
std::variant<Imported, Notice> read_export(const std::filesystem::path& file);

} // namespace ttt
