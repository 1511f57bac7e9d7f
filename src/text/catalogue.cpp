// Boost.Locale reads the catalogue and its plural rule; the gaps are filled here.
#include "text/catalogue.hpp"

#include <boost/locale/gnu_gettext.hpp>

#include <algorithm>

namespace ttt {
namespace {

using Translations = boost::locale::message_format<char>;

/// A locale, because only a locale may own a facet.
std::locale& current() {
    static std::locale catalogue = std::locale::classic();
    return catalogue;
}

const Message::Value* value_named(const Message& message, std::string_view name) {
    const auto found = std::ranges::find(message.values(), name, &Message::Named::name);
    return found == message.values().end() ? nullptr : &found->value;
}

std::string_view look_up(const Message& message) {
    const Sentence sentence = message.sentence();
    const auto* given = std::get_if<std::int64_t>(value_named(message, "count"));
    const bool counts = given != nullptr && sentence.english_plural != nullptr;
    const int count = counts ? static_cast<int>(*given) : 1;
    // The empty sentence would find the catalogue's header.
    if (std::has_facet<Translations>(current()) && !sentence.empty()) {
        const auto& translations = std::use_facet<Translations>(current());
        const char* found = counts ? translations.get(0, sentence.context, sentence.english, count)
                                   : translations.get(0, sentence.context, sentence.english);
        if (found != nullptr) {
            return found;
        }
    }
    return count == 1 ? sentence.english : sentence.english_plural;
}

void append_value(std::string& text, const Message::Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        text += std::to_string(*number);
    } else if (const auto* name = std::get_if<Sentence>(&value)) {
        text += look_up(*name);
    } else {
        text += std::get<std::string>(value);
    }
}

} // namespace

/// A gap with no value, which a translation may have by mistake, is shown as it is.
void append_text(std::string& text, const Message& message) {
    std::string_view rest = look_up(message);
    for (std::size_t close = rest.find('}'); close != rest.npos; close = rest.find('}')) {
        const std::size_t open = std::min(rest.rfind('{', close), close);
        const Message::Value* value = value_named(message, rest.substr(open + 1, close - open - 1));
        text += rest.substr(0, value == nullptr ? close + 1 : open);
        if (value != nullptr) {
            append_value(text, *value);
        }
        rest.remove_prefix(close + 1);
    }
    text += rest;
}

void use_catalogue(std::string_view mo_file) {
    boost::locale::gnu_gettext::messages_info source;
    source.language = "any";
    source.encoding = "UTF-8";
    source.paths.emplace_back("");
    source.domains.emplace_back("tictactoe");
    source.callback = [mo_file](const std::string& /*name*/, const std::string& /*encoding*/) {
        return std::vector<char>(mo_file.begin(), mo_file.end());
    };
    current() = std::locale(std::locale::classic(),
                            boost::locale::gnu_gettext::create_messages_facet<char>(source));
}

void append_text(std::string& text, const Passage& passage) {
    for (const Passage::Part& part : passage.parts()) {
        // A full-width stop brings its own space.
        const bool is_spaced = text.ends_with("。") || text.ends_with("！") || text.ends_with("？");
        if (&part != passage.parts().data() && (part.starts_line || !is_spaced)) {
            text += part.starts_line ? '\n' : ' ';
        }
        append_text(text, part.message);
    }
}

std::string to_text(const Passage& passage) {
    std::string text;
    append_text(text, passage);
    return text;
}

} // namespace ttt
