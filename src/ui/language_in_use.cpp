// Hands a language's catalogue to the messages.
#include "ui/language_in_use.hpp"

#include "text/catalogue.hpp"

namespace ttt {
namespace {

Language in_use = Language::en;

} // namespace

Fetch use_language(Language language) {
    if (language == in_use) {
        return Fetch::done;
    }
    const Fetch state = language == Language::en ? Fetch::done : fetch_language(language);
    if (state == Fetch::done) {
        use_catalogue(language == Language::en ? "" : language_file(tag_of(language) + ".mo"));
        in_use = language;
    }
    return state;
}

Language language_in_use() {
    return in_use;
}

} // namespace ttt
