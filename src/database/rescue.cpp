// Each page that holds rows is grafted into a blank database, where SQLite reads it on its own. So
// a lost header, index or parent page costs no game, and a lost leaf only those that were on it.
#include "database/rescue.hpp"

#include "database/sql_tables.hpp"
#include "disk/system.hpp"

#include <algorithm>
#include <bit>

namespace ttt {
namespace {

namespace fs = std::filesystem;

// From SQLite's "Database File Format".
constexpr std::size_t usual_page_size = 4096;
constexpr std::size_t page_size_offset = 16;
constexpr char table_leaf = 0x0D;
constexpr std::size_t log_header_size = 32;
constexpr std::size_t log_frame_header_size = 24;

/// Of any table of any version, after the row's number.
constexpr int most_columns = 25;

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
    PageReader(std::size_t page_size, Rescued& found) : page_size_(page_size), found_(found) {
        std::string columns = "id INTEGER PRIMARY KEY";
        for (int column = 0; column < most_columns; ++column) {
            columns += ", cell_" + std::to_string(column);
        }
        graft_.run("PRAGMA page_size = " + std::to_string(page_size) + "; CREATE TABLE page (" +
                   columns + ")");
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
    bool read(std::string_view database, const std::string& order) try {
        graft_.load(database);
        for (sql::Statement rows = graft_.prepare("SELECT * FROM page" + order); rows.step();) {
            // Only its cells tell which table a row is from.
            const Row row = row_in(rows, 1);
            if (!take_row(found_.archive, row) &&
                !found_.old_rows.add_game(rows.number(0).value_or(0), row)) {
                found_.old_rows.add_fact(row);
            }
        }
        return true;
    } catch (const sql::Error&) {
        return false;
    }

    std::size_t page_size_;
    Rescued& found_;
    sql::Connection graft_ = sql::Connection::in_memory();
    std::string first_page_;
};

std::string contents_if_any(const fs::path& file) {
    return fs::exists(file) ? contents_of(file) : "";
}

} // namespace

Rescued rescue(std::initializer_list<fs::path> files) {
    Rescued found;
    for (const fs::path& file : files) {
        const std::string database = contents_if_any(file);
        const std::string log = contents_if_any(fs::path(file) += "-wal");
        PageReader reader(page_size_of(database), found);
        reader.read_pages(database, 0);
        reader.read_pages(std::string_view(log).substr(std::min(log_header_size, log.size())),
                          log_frame_header_size);
    }
    return found;
}

} // namespace ttt
