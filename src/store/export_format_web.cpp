// A page has no SQLite until web/page/database.js has fetched it, as a program of its own. These
// pass each call on to that.
#include "base/page_web.hpp"
#include "database/export_file.hpp"
#include "disk/system.hpp"
#include "store/exchange.hpp"

namespace ttt {

Fetch fetch_export_format() {
    return page::fetch_state(page::part("database").call<std::string>("load"));
}

std::string file_of(const Archive& archive) {
    return page::part("database").call<std::string>("fileOfRows", lines_of_rows(archive));
}

std::variant<Contents, ImportFault> contents_of_export(const std::filesystem::path& file) {
    const auto answer =
        page::part("database")
            .call<emscripten::val>("rowsOfFile", page::to_bytes<char>(contents_of(file)));
    if (answer["fault"].isNumber()) {
        return static_cast<ImportFault>(answer["fault"].as<int>());
    }
    Contents contents{.unreadable = answer["unreadable"].as<std::size_t>()};
    contents.take_lines(answer["rows"].as<std::string>());
    return contents;
}

} // namespace ttt
