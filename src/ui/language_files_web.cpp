// They come from web/page/languages.js.
#include "base/page_web.hpp"
#include "ui/language_files.hpp"

#include <map>

namespace ttt {

Fetch fetch_language(Language language) {
    return page::fetch_state(page::part("languages").call<std::string>("load", tag_of(language)));
}

std::string_view language_file(const std::string& name) {
    static std::map<std::string, std::string> files;
    std::string& bytes = files[name];
    if (bytes.empty()) {
        bytes = page::part("languages").call<std::string>("file", name);
    }
    return bytes;
}

} // namespace ttt
