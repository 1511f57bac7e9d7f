// Calls web/page/storage.js, and turns its failures into exceptions.
#include "store/local_storage_web.hpp"

#include "base/page_web.hpp"

#include <system_error>

namespace ttt::local_storage {
namespace {

template <class... Texts>
emscripten::val call(const char* function, const Texts&... arguments) {
    const auto outcome = page::part("storage").call<emscripten::val>(function, arguments...);
    if (const emscripten::val failure = outcome["failure"]; failure.isString()) {
        const bool is_full = failure.as<std::string>() == "full";
        throw std::system_error(std::make_error_code(is_full ? std::errc::no_space_on_device
                                                             : std::errc::permission_denied));
    }
    return outcome["value"];
}

} // namespace

std::optional<std::string> read(const std::string& key) {
    const emscripten::val text = call("read", key);
    return text.isNull() ? std::nullopt : std::optional(text.as<std::string>());
}

void write(const std::string& key, const std::string& text) {
    call("write", key, text);
}

std::string changed_rows(const std::string& kind) {
    return call("changedRows", kind).as<std::string>();
}

void write_rows(const std::string& kind, const std::string& rows) {
    call("writeRows", kind, rows);
}

} // namespace ttt::local_storage
