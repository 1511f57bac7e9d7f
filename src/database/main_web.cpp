// The program that a page fetches only to export or import, since nothing else there needs SQLite.
// An archive crosses as lines of rows; src/store/export_format_web.cpp is the other end.
#include "base/page_web.hpp"
#include "database/export_file.hpp"

#include <emscripten/bind.h>

#include <fstream>

namespace ttt {
namespace {

emscripten::val file_of_rows(const std::string& rows) {
    Contents contents;
    contents.take_lines(rows);
    return page::to_bytes<char>(file_of(contents.archive));
}

emscripten::val rows_of_file(const std::string& bytes) {
    const std::filesystem::path file = "/incoming.db";
    std::ofstream(file, std::ios::binary) << bytes;
    const std::variant<Contents, ImportFault> read = contents_of_export(file);
    std::filesystem::remove(file);
    emscripten::val answer = emscripten::val::object();
    if (const auto* contents = std::get_if<Contents>(&read)) {
        answer.set("rows", lines_of_rows(contents->archive));
        answer.set("unreadable", contents->unreadable);
    } else {
        answer.set("fault", index_of(std::get<ImportFault>(read)));
    }
    return answer;
}

} // namespace

EMSCRIPTEN_BINDINGS(database) {
    emscripten::function("fileOfRows", file_of_rows);
    emscripten::function("rowsOfFile", rows_of_file);
}

} // namespace ttt
