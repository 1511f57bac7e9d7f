// toml++ sees only single values in ASCII. Given the file, it would refuse all for one bad line,
// overflow the stack on deep nesting, and in 3.3 misbehave on letters such as ö outside quotes.
#include "store/settings_lines.hpp"

#include "base/enums.hpp"

#include <toml++/toml.h>

#include <cstdint>
#include <optional>

namespace ttt {
namespace {

constexpr std::string_view line_ends = "\r\n";

std::string_view without(std::string_view text, std::initializer_list<std::string_view> edges) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view edge : edges) {
            text.remove_prefix(text.starts_with(edge) ? edge.size() : 0);
            text.remove_suffix(text.ends_with(edge) ? edge.size() : 0);
        }
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    return without(text, {" ", "\t", "\u00A0", "\u200B", "\uFEFF"});
}

/// Word processors make the curly ones.
std::string_view unquoted(std::string_view text) {
    return trimmed(without(trimmed(text), {"\"", "'", "“", "”", "‘", "’"}));
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; });
}

std::string key_named(std::string_view typed) {
    std::string key = fold_case(unquoted(typed));
    std::ranges::replace(key, ' ', '_');
    std::ranges::replace(key, '-', '_');
    const bool is_quoted = typed.find_first_of("\"'") != typed.npos;
    return is_ascii(key) || is_quoted ? key : "";
}

/// The length of the string that starts `text`. One that is never closed ends with its line, or
/// with the text if it may span lines.
std::size_t string_length(std::string_view text) {
    const bool spans_lines = text.starts_with("\"\"\"") || text.starts_with("'''");
    const std::string_view quote = text.substr(0, spans_lines ? 3 : 1);
    for (std::size_t at = quote.size(); at < text.size(); ++at) {
        if (text.substr(at).starts_with(quote)) {
            return at + quote.size();
        }
        if (!spans_lines && line_ends.find(text[at]) != line_ends.npos) {
            return at;
        }
        const bool escapes_quote = text.substr(at, 2) == "\\\"" || text.substr(at, 2) == "\\\\";
        at += quote[0] == '"' && escapes_quote ? 1U : 0U;
    }
    return spans_lines ? text.npos : text.size();
}

/// The length of the value that starts `text`; nothing if a bracket or string is never closed.
std::optional<std::size_t> value_length(std::string_view text) {
    int depth = 0;
    for (std::size_t at = 0, step = 0; at < text.size(); at += step) {
        const char letter = text[at];
        const bool ends_line = letter == '#' || line_ends.find(letter) != line_ends.npos;
        step = 1;
        if (ends_line && depth <= 0) {
            return at;
        }
        if (letter == '#') {
            step = std::min(text.find_first_of(line_ends, at), text.size()) - at;
        } else if (letter == '"' || letter == '\'') {
            step = string_length(text.substr(at));
        }
        if (step == text.npos) {
            return std::nullopt;
        }
        depth += letter == '[' || letter == '{' ? 1 : 0;
        depth -= letter == ']' || letter == '}' ? 1 : 0;
    }
    return depth <= 0 ? std::optional(text.size()) : std::nullopt;
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text), found_{{}, text.size()} {}

    SettingsLines scan() && {
        while (at_ < text_.size()) {
            skip_line_at(read_statement());
        }
        return std::move(found_);
    }

private:
    /// Returns a place in the statement's last line.
    std::size_t read_statement() {
        const std::string_view rest = text_.substr(at_);
        const std::string_view whole = rest.substr(0, rest.find_first_of(line_ends));
        const std::string_view line = trimmed(whole.substr(0, whole.find('#')));
        const std::size_t equals = whole.find_first_of("=:#");
        if (line.empty() || line.starts_with(';') || line.starts_with("//")) {
            return at_;
        }
        if (line.starts_with('[') && line.ends_with(']')) {
            is_foreign_ = key_named(without(line, {"[", "]"})) != "settings";
            found_.end_of_ours = std::min(found_.end_of_ours, is_foreign_ ? at_ : text_.size());
            return at_;
        }
        if (equals == whole.npos || whole[equals] == '#') {
            found_.lines.push_back({number_});
            return at_;
        }
        // Only one value is followed to the end of the file in vain, or the time would be squared.
        const std::optional<std::size_t> length =
            value_length((all_closed_ ? rest : whole).substr(equals + 1));
        all_closed_ = all_closed_ && length;
        const std::string_view value = whole.substr(equals + 1);
        found_.lines.push_back({number_, length ? key_named(whole.substr(0, equals)) : "",
                                trimmed(length ? rest.substr(equals + 1, *length) : value),
                                is_foreign_});
        return at_ + equals + 1 + length.value_or(0);
    }

    void skip_line_at(std::size_t place) {
        const std::size_t end = std::min(text_.find_first_of(line_ends, place), text_.size());
        const std::string_view passed = text_.substr(at_, end - at_);
        number_ += 1 + static_cast<std::size_t>(std::ranges::count(passed, '\n'));
        at_ = end + (text_.substr(end).starts_with(line_ends) ? 2 : 1);
    }

    std::string_view text_;
    SettingsLines found_;
    std::size_t at_ = 0;
    std::size_t number_ = 1;
    bool is_foreign_ = false;
    bool all_closed_ = true;
};

/// A string's letters or a whole number's digits, by TOML's rules; anything else as it is.
std::string decoded(std::string_view value) {
    constexpr std::size_t longest = 100;
    if (value.size() > longest || !is_ascii(value) || value.find_first_of("[{") != value.npos) {
        return std::string(value);
    }
    try {
        const toml::table table = toml::parse("value = " + std::string(value));
        const auto number = table["value"].value<std::int64_t>();
        return number && table["value"].is_number() ? std::to_string(*number)
                                                    : table["value"].value_or(std::string(value));
    } catch (const toml::parse_error&) {
        return std::string(value);
    }
}

} // namespace

SettingsLines find_lines(std::string_view text) {
    return Scanner(text).scan();
}

std::string value_as_typed(std::string_view value) {
    const std::string letters = decoded(trimmed(without(value, {",", ";"})));
    // Again, for a number in quotes.
    return decoded(trimmed(without(unquoted(letters), {"%"})));
}

std::string plain_value(std::string_view value) {
    return fold_case(value_as_typed(value));
}

} // namespace ttt
