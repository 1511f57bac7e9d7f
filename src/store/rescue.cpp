// Each page that holds rows is grafted into a blank database, where SQLite reads it on its own. So
// a lost header, index or parent page costs no game, and a lost leaf only those that were on it.
#include "store/rescue.hpp"

#include "store/progress_table.hpp"
#include "store/system.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace ttt {
namespace {

namespace fs = std::filesystem;

// From SQLite's "Database File Format".
constexpr std::size_t usual_page_size = 4096;
constexpr std::size_t page_size_offset = 16;
constexpr char table_leaf = 0x0D;
constexpr std::size_t log_header_size = 32;
constexpr std::size_t log_frame_header_size = 24;

std::size_t page_size_of(std::string_view database) {
    if (!database.starts_with("SQLite format 3") || database.size() < page_size_offset + 2) {
        return usual_page_size;
    }
    // It is stored high byte first; the low byte is 1 for 65536, and otherwise 0.
    const std::size_t size = std::size_t{static_cast<std::uint8_t>(database[page_size_offset])}
                                 << 8 |
                             std::size_t{database[page_size_offset + 1] == 1} << 16;
    return size >= 512 && std::has_single_bit(size) ? size : usual_page_size;
}

class PageReader {
public:
    PageReader(std::size_t page_size, Contents& found) : page_size_(page_size), found_(found) {
        graft_.run("PRAGMA page_size = " + std::to_string(page_size) +
                   "; CREATE TABLE games (id INTEGER PRIMARY KEY" +
                   GameTable::columns().substr(GameTable::columns().find(',')) + ")");
        first_page_ = graft_.bytes().substr(0, page_size);
    }

    /// `gap` bytes that are no page lie before each.
    void read_pages(std::string_view bytes, std::size_t gap) {
        for (std::size_t at = gap; at < bytes.size(); at += gap + page_size_) {
            if (bytes[at] == table_leaf) {
                std::string database = first_page_ + std::string(bytes.substr(at, page_size_));
                database.resize(2 * page_size_);
                // A broken row ends a reading, so come at it from the other side too.
                if (!read(database, " ORDER BY id")) {
                    read(database, " ORDER BY id DESC");
                }
            }
        }
    }

private:
    bool read(std::string_view database, const char* order) try {
        graft_.load(database);
        for (sql::Statement rows = graft_.prepare(GameTable::select() + order); rows.step();) {
            if (std::optional<GameRow> row = GameTable(graft_).game_in(rows)) {
                found_.games.push_back(std::move(*row));
            }
        }
        // A fact has three columns of text, which here take the names of a game's first three.
        std::ranges::move(
            read_facts(graft_,
                       "SELECT revision, saved_at, state FROM games WHERE rules IS NULL AND "
                       "typeof(revision) || typeof(saved_at) || typeof(state) = 'texttexttext'"),
            std::back_inserter(found_.facts));
        return true;
    } catch (const sql::Error&) {
        return false;
    }

    std::size_t page_size_;
    Contents& found_;
    sql::Connection graft_ = sql::Connection::in_memory();
    std::string first_page_;
};

/// Release 1's games go by their row's number, which another file uses for other games.
bool is_earlier_state(const GameRow& earlier, const GameRow& later) {
    return !earlier.has_lasting_id && earlier.revision <= later.revision &&
           earlier.record.series == later.record.series &&
           earlier.record.game.leads_to(later.record.game);
}

std::string contents_if_any(const fs::path& file) {
    return fs::exists(file) ? contents_of(file) : "";
}

} // namespace

Contents rescue(std::initializer_list<fs::path> files) {
    Contents found;
    for (const fs::path& file : files) {
        const std::string database = contents_if_any(file);
        const std::string log = contents_if_any(fs::path(file) += "-wal");
        PageReader reader(page_size_of(database), found);
        reader.read_pages(database, 0);
        reader.read_pages(std::string_view(log).substr(std::min(log_header_size, log.size())),
                          log_frame_header_size);
    }
    found.games = not_among({}, std::move(found.games));
    std::ranges::sort(found.games, std::greater{},
                      [](const GameRow& row) { return std::pair(row.sequence, row.row_number); });
    return found;
}

GameRows not_among(const GameRows& known, GameRows found) {
    std::set<GameId> ids;
    std::multimap<std::int64_t, const GameRow*> by_number;
    const auto note = [&](const GameRow& row) {
        ids.insert(row.record.id);
        by_number.emplace(row.row_number, &row);
    };
    std::ranges::for_each(known, note);
    std::ranges::stable_sort(found, std::greater{}, &GameRow::revision);
    GameRows others;
    for (const GameRow& row : found) {
        const auto [first, last] = by_number.equal_range(row.row_number);
        const auto is_later = [&](const auto& other) {
            return is_earlier_state(row, *other.second);
        };
        if (!ids.contains(row.record.id) && std::none_of(first, last, is_later)) {
            note(row);
            others.push_back(row);
        }
    }
    return others;
}

} // namespace ttt
