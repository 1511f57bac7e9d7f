// Calls web/page/storage.js, and turns its failures into exceptions.
#include "disk/local_storage_web.hpp"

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

std::string lines_in(const std::string& folder, bool with_keys) {
    return call("linesIn", folder, with_keys).as<std::string>();
}

void write_all(const Writes& items) {
    using emscripten::val;
    val pairs = val::array();
    for (const auto& [key, text] : items) {
        val pair = val::array();
        pair.call<void>("push", key, text ? val(*text) : val::null());
        pairs.call<void>("push", pair);
    }
    call("writeAll", pairs);
}

int changes_by_others() {
    return page::part("storage").call<int>("changesByOthers");
}

std::vector<OldItem> old_items_in(const std::string& folder) {
    std::vector<OldItem> items;
    for (const auto& pair :
         emscripten::vecFromJSArray<emscripten::val>(call("oldItemsIn", folder))) {
        items.push_back({pair[0].as<std::string>(), pair[1].as<std::string>()});
    }
    return items;
}

std::string old_fact_key(const std::string& player, const std::string& item) {
    return page::part("storage").call<std::string>("oldFactKey", player, item);
}

} // namespace ttt::local_storage
