// Writes and reads exported games.
#include "store/exchange.hpp"

#include "store/database.hpp"
#include "store/system.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// Some 200,000 long games.
constexpr std::uintmax_t largest_file = 64 << 20;

} // namespace

Exchanged export_games(const Games& games, const Facts& facts, const fs::path& place) try {
    const fs::path file = fs::is_directory(place) ? place / "tictactoe-games.db" : place;
    GameRows rows;
    for (const GameRecord& game : games) {
        rows.push_back({game, 1});
    }
    fs::path name = file;
    for (int number = 2; fs::exists(fs::symlink_status(name)); ++number) {
        name.replace_filename(((file.stem() += "-") += std::to_string(number)) += file.extension());
    }
    replace_file(name, database_of({rows, facts}));
    return {true, {notice::exported.with("count", games.size()), name}};
} catch (const std::system_error& error) {
    return {false, {notice::cannot_export.with("cause", error.code().message()), place}};
}

std::variant<Imported, Notice> read_export(const fs::path& file) try {
    if (fs::file_size(file) > largest_file) {
        return Notice{notice::import_too_large, file};
    }
    Contents contents = rescue({file});
    Games games;
    for (GameRow& row : contents.games) {
        games.push_back(std::move(row.record));
    }
    if (games.empty() && contents.facts.empty()) {
        return Notice{notice::nothing_to_import, file};
    }
    return Imported{std::move(games), std::move(contents.facts)};
} catch (const std::system_error& error) {
    return Notice{notice::cannot_read.with("cause", error.code().message()), file};
}

} // namespace ttt
