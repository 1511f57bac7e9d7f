// They are built in, and cost nothing until they are read.
#include "ui/assets.hpp"
#include "ui/language_files.hpp"

namespace ttt {

Fetch fetch_language(Language /*language*/) {
    return Fetch::done;
}

std::string_view language_file(const std::string& name) {
    return asset("languages/" + name);
}

} // namespace ttt
