#include "store/settings_file.hpp"

#include "store/damaged_name.hpp"
#include "store/system.hpp"

#include <toml++/toml.h>

#include <cerrno>
#include <fstream>
#include <sstream>
#include <variant>

namespace ttt {
namespace {

namespace fs = std::filesystem;
using Kind = Notice::Kind;

constexpr std::int64_t format_version = 1;
constexpr std::uintmax_t largest_file = 1 << 20;

/// Calls `visit(key, member, range)` for every setting; only numbers have a range.
template <class Visit>
void each_setting(Visit visit) {
    constexpr std::optional<Range> no_range;
    visit("fullscreen", &Settings::fullscreen, no_range);
    visit("maximised", &Settings::maximised, no_range);
    visit("window_width", &Settings::window_width, Settings::width_range);
    visit("window_height", &Settings::window_height, Settings::height_range);
    visit("theme", &Settings::theme, no_range);
    visit("text_size", &Settings::text_size_percent, Settings::text_size_range);
    visit("reduced_motion", &Settings::reduced_motion, no_range);
    visit("volume", &Settings::volume_percent, Settings::volume_range);
    visit("mute", &Settings::mute, no_range);
    visit("rumble", &Settings::rumble, no_range);
    visit("pace", &Settings::pace, no_range);
    visit("digit_order", &Settings::digit_order, no_range);
    visit("move_values", &Settings::move_values, no_range);
    visit("rules", &Settings::rules, no_range);
    visit("level", &Settings::level, no_range);
    visit("letter", &Settings::letter, no_range);
}

template <class Value>
std::optional<Value> from_toml(const toml::node& node, std::optional<Range> range) {
    if constexpr (std::is_enum_v<Value>) {
        return parse_name<Value>(node.value_or(std::string_view()));
    } else if constexpr (std::is_same_v<Value, bool>) {
        const std::string word = fold_case(node.value_or(std::string_view()));
        return word == "true" || word == "false" ? word == "true" : node.value_exact<bool>();
    } else {
        const std::optional<std::int64_t> number = node.value<std::int64_t>();
        const bool fits = node.is_number() && number && range && range->contains(*number);
        return fits ? std::optional(static_cast<int>(*number)) : std::nullopt;
    }
}

template <class Value>
auto to_toml(Value value) {
    if constexpr (std::is_enum_v<Value>) {
        return std::string(name_of(value));
    } else {
        return value;
    }
}

/// TOML knows only "true" and "false", but people also write "True".
std::string with_plain_booleans(std::string text) {
    for (std::size_t at = text.find('='); at != std::string::npos; at = text.find('=', at + 1)) {
        const std::size_t start = std::min(text.find_first_not_of(" \t", at + 1), text.size());
        for (const std::string_view word : {"true", "false"}) {
            if (fold_case(std::string_view(text).substr(start, word.size())) == word) {
                text.replace(start, word.size(), word);
            }
        }
    }
    return text;
}

/// toml++ recurses once for each dot in a key, and tens of thousands would overflow the stack.
void refuse_deep_keys(std::string_view text) {
    constexpr int most_dots = 1000;
    toml::source_position at{1, 1};
    int dots = 0;
    for (const char letter : text) {
        dots = letter == '\n' ? 0 : dots + (letter == '.' ? 1 : 0);
        at.line += letter == '\n' ? 1U : 0U;
        if (dots > most_dots) {
            throw toml::parse_error("too many dots in one line", at);
        }
    }
}

toml::table parse(const std::string& text) {
    refuse_deep_keys(text);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error&) {
        return toml::parse(with_plain_booleans(text));
    }
}

/// The file's contents, or why they cannot be had. A missing file is an empty one.
std::variant<toml::table, Notice> read_table(const fs::path& file) {
    std::error_code error;
    if (!fs::exists(file, error)) {
        return toml::table{};
    }
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) {
        return Notice{Kind::settings_unreadable, file, error.message()};
    }
    if (size > largest_file) {
        return Notice{Kind::settings_too_large, file};
    }
    std::string text(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text))) {
        return Notice{Kind::settings_unreadable, file, std::generic_category().message(errno)};
    }
    try {
        return parse(text);
    } catch (const toml::parse_error& problem) {
        return Notice{.kind = Kind::settings_unparsed,
                      .file = file,
                      .detail = std::string(problem.description()),
                      .line = problem.source().begin.line};
    }
}

bool is_newer(const toml::table& table) {
    return table["version"].value_or(format_version) > format_version;
}

std::string with_changes(toml::table& table, const Settings& before, const Settings& after) {
    table.insert_or_assign("version", format_version);
    each_setting([&](const char* key, auto member, std::optional<Range> /*range*/) {
        // Every key is listed, so that someone editing the file can see what there is.
        table.insert(key, to_toml(Settings{}.*member));
        if (before.*member != after.*member) {
            table.insert_or_assign(key, to_toml(after.*member));
        }
    });
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << toml::toml_formatter(table, toml::format_flags::allow_unicode_strings) << '\n';
    return text.str();
}

} // namespace

Settings load_settings(const fs::path& file, std::vector<Notice>& notices) {
    Settings settings;
    const std::variant<toml::table, Notice> contents = read_table(file);
    if (const auto* problem = std::get_if<Notice>(&contents)) {
        notices.push_back(*problem);
        return settings;
    }
    const auto& table = std::get<toml::table>(contents);
    if (is_newer(table)) {
        notices.push_back({Kind::newer_version, file});
    }
    each_setting(
        [&]<class Value>(const char* key, Value Settings::*member, std::optional<Range> range) {
            const toml::node* node = table.get(key);
            if (node == nullptr) {
                return;
            }
            if (const std::optional<Value> value = from_toml<Value>(*node, range)) {
                settings.*member = *value;
                return;
            }
            notices.push_back({Kind::bad_value, file, "", key, node->source().begin.line, range});
            if constexpr (std::is_enum_v<Value>) {
                notices.back().detail = listed_names<Value>();
            }
        });
    return settings;
}

void save_settings(const fs::path& file, const Settings& before, const Settings& after,
                   std::vector<Notice>& notices) {
    fs::path copy;
    try {
        fs::create_directories(file.parent_path());
        std::variant<toml::table, Notice> contents = read_table(file);
        if (std::holds_alternative<Notice>(contents)) {
            copy = name_for_damaged(file);
            fs::copy_file(file, copy);
            contents = toml::table{};
        }
        if (auto& table = std::get<toml::table>(contents); !is_newer(table)) {
            replace_file(file, with_changes(table, before, after));
        }
        if (!copy.empty()) {
            notices.push_back({Kind::settings_set_aside, copy});
        }
    } catch (const std::system_error& error) {
        // The original is still in place, and copies must not pile up.
        std::error_code ignored;
        fs::remove(copy, ignored);
        notices.push_back({Kind::cannot_save, file, error.code().message()});
    }
}

} // namespace ttt
