// What each key of the settings file means, and how a change is written into it.
#include "store/settings_file.hpp"

#include "base/number.hpp"
#include "disk/system.hpp"
#include "room/link.hpp"
#include "store/settings_lines.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <utility>

namespace ttt {
namespace {

namespace fs = std::filesystem;

constexpr int format_version = 1;
constexpr std::uintmax_t largest_settings = 1 << 20;
/// More than this are not worth reading one by one.
constexpr std::size_t most_lines_named = 10;

/// Calls `visit(key, member, range)` for every setting; only numbers have a range.
template <class Visit>
void each_setting(Visit visit) {
    constexpr Range no_range{};
    visit("fullscreen", &Settings::fullscreen, no_range);
    visit("maximised", &Settings::maximised, no_range);
    visit("window_width", &Settings::window_width, Settings::width_range);
    visit("window_height", &Settings::window_height, Settings::height_range);
    visit("theme", &Settings::theme, no_range);
    visit("text_size", &Settings::text_size_percent, Settings::text_size_range);
    visit("reduced_motion", &Settings::reduced_motion, no_range);
    visit("volume", &Settings::volume_percent, Settings::volume_range);
    visit("music", &Settings::music_percent, Settings::volume_range);
    visit("mute", &Settings::mute, no_range);
    visit("rumble", &Settings::rumble, no_range);
    visit("pace", &Settings::pace, no_range);
    visit("digit_order", &Settings::digit_order, no_range);
    visit("move_values", &Settings::move_values, no_range);
    visit("rival_lines", &Settings::rival_lines, no_range);
    visit("speech", &Settings::speech, no_range);
    visit("language", &Settings::language, no_range);
    visit("keys", &Settings::keys, no_range);
    visit("rules", &Settings::rules, no_range);
    visit("level", &Settings::level, no_range);
    visit("letter", &Settings::letter, no_range);
    visit("first_move", &Settings::first_move, no_range);
    visit("server", &Settings::server, no_range);
}

/// For a setting that can be left to the system, which is then spelled "auto".
template <class Value>
constexpr bool can_be_auto = requires(Value value) {
    value.has_value();
};

template <class Value>
std::optional<Value> read_value(std::string_view typed, Range range) {
    std::string word = plain_value(typed);
    if constexpr (can_be_auto<Value>) {
        const Value chosen = read_value<typename Value::value_type>(typed, range);
        return chosen || word == "auto" ? std::make_optional(chosen) : std::nullopt;
    } else if constexpr (std::is_same_v<Value, Remap>) {
        return Remap::parse(word);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return word.empty() ? word : server_address(value_as_typed(typed));
    } else if constexpr (std::is_same_v<Value, Language>) {
        return nearest_language(word);
    } else if constexpr (std::is_enum_v<Value>) {
        std::ranges::replace(word, ' ', '-');
        std::ranges::replace(word, '_', '-');
        return parse_name<Value>(word);
    } else if constexpr (std::is_same_v<Value, bool>) {
        const bool yes = word == "true" || word == "yes" || word == "on" || word == "1";
        const bool no = word == "false" || word == "no" || word == "off" || word == "0";
        return yes || no ? std::optional(yes) : std::nullopt;
    } else {
        const std::optional<int> number = parse_number<int>(word);
        return number && range.contains(*number) ? number : std::nullopt;
    }
}

template <class Value>
std::string spelling_of(const Value& value) {
    if constexpr (can_be_auto<Value>) {
        return value ? spelling_of(*value) : "\"auto\"";
    } else if constexpr (std::is_same_v<Value, Remap>) {
        return '"' + value.spelling() + '"';
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return '"' + value + '"';
    } else if constexpr (std::is_enum_v<Value>) {
        return '"' + std::string(name_of(value)) + '"';
    } else if constexpr (std::is_same_v<Value, bool>) {
        return value ? "true" : "false";
    } else {
        return std::to_string(value);
    }
}

template <class Value>
Message what_would_do(Range range) {
    if constexpr (can_be_auto<Value>) {
        return what_would_do<typename Value::value_type>(range);
    } else if constexpr (std::is_same_v<Value, Remap>) {
        return notice::not_keys;
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return notice::not_an_address;
    } else if constexpr (std::is_enum_v<Value>) {
        return notice::not_a_name.with("names", listed_names<Value>());
    } else if constexpr (std::is_same_v<Value, bool>) {
        return notice::not_true_or_false;
    } else {
        return notice::not_a_number.with("least", range.least).with("most", range.most);
    }
}

class Reader {
public:
    /// Returns what is wrong with the line.
    std::optional<Message> read(const SettingsLine& line) {
        std::optional<Message> problem;
        each_setting([&](std::string_view key, auto member, Range range) {
            if (key == line.key) {
                problem = read_setting(line, member, range);
            }
        });
        return line.key.empty() && !line.is_foreign ? notice::not_a_setting : problem;
    }

    Settings settings;

private:
    template <class Value>
    std::optional<Message> read_setting(const SettingsLine& line, Value Settings::*member,
                                        Range range) {
        const std::optional<Value> value = read_value<Value>(line.value, range);
        if (line.is_foreign) {
            return notice::under_heading;
        }
        if (!value) {
            return what_would_do<Value>(range).with("example", spelling_of(Settings{}.*member));
        }
        const std::size_t earlier = std::exchange(set_on_line_[line.key], line.number);
        const bool contradicts = std::exchange(settings.*member, *value) != *value && earlier > 0;
        return contradicts ? std::optional(notice::set_twice.with("earlier", earlier))
                           : std::nullopt;
    }

    std::map<std::string, std::size_t> set_on_line_;
};

/// The file's text, or why it cannot be had. A missing file is an empty one.
std::variant<std::string, Notice> read_text(const fs::path& file) try {
    std::error_code unreachable;
    if (!fs::exists(file, unreachable)) {
        return "";
    }
    if (fs::file_size(file) > largest_settings) {
        return Notice{notice::settings_too_large, file};
    }
    std::string text = contents_of(file);
    // The conversion drops whatever is not UTF-8. Zeros are valid, but in no text.
    if (boost::locale::conv::utf_to_utf<char>(text) != text || text.find('\0') != text.npos) {
        return Notice{notice::not_utf8, file};
    }
    return text;
} catch (const std::system_error& error) {
    return Notice{notice::settings_unreadable.with("cause", error.code().message()), file};
}

bool is_newer(const SettingsLines& found) {
    return std::ranges::any_of(found.lines, [](const SettingsLine& line) {
        return line.key == "version" && !line.is_foreign &&
               parse_number<std::int64_t>(plain_value(line.value)) > format_version;
    });
}

/// Every key is listed, so that someone editing the file can see what there is.
std::string missing_lines(const SettingsLines& found, const SettingChanges& changes,
                          const Settings& defaults, std::string_view line_end) {
    std::string missing;
    const auto add = [&](std::string_view key, const std::string& usual) {
        const auto has_key = [key](const auto& line) {
            return line.key == key && !line.is_foreign;
        };
        if (std::ranges::none_of(found.lines, has_key)) {
            missing.append(key).append(" = ");
            missing.append(changes.contains(key) ? changes.at(key) : usual).append(line_end);
        }
    };
    add("version", spelling_of(format_version));
    each_setting([&](std::string_view key, auto member, Range /*range*/) {
        add(key, spelling_of(defaults.*member));
    });
    return missing;
}

std::string with_changes(std::string_view text, const SettingsLines& found,
                         const SettingChanges& changes, const Settings& defaults) {
    const std::string_view line_end = text.find("\r\n") == text.npos ? "\n" : "\r\n";
    std::string missing = missing_lines(found, changes, defaults, line_end);
    std::string changed;
    std::size_t copied = 0;
    const auto copy_up_to = [&](std::size_t end) {
        changed += text.substr(copied, end - copied);
        copied = end;
    };
    const auto add_missing = [&] {
        copy_up_to(found.end_of_ours);
        const bool in_a_line = !changed.empty() && !changed.ends_with('\n');
        changed.append(in_a_line ? line_end : "").append(std::exchange(missing, ""));
    };
    for (const SettingsLine& line : found.lines) {
        if (line.is_foreign || !changes.contains(line.key)) {
            continue;
        }
        const auto start = static_cast<std::size_t>(line.value.data() - text.data());
        if (!missing.empty() && start > found.end_of_ours) {
            add_missing();
        }
        copy_up_to(start);
        changed += changes.at(line.key);
        copied += line.value.size();
    }
    if (!missing.empty()) {
        add_missing();
    }
    copy_up_to(text.size());
    return changed;
}

} // namespace

Settings load_settings(const fs::path& file, std::vector<Notice>& notices,
                       const Settings& defaults) {
    const std::variant<std::string, Notice> text = read_text(file);
    if (const auto* problem = std::get_if<Notice>(&text)) {
        notices.push_back(*problem);
        return defaults;
    }
    const SettingsLines found = find_lines(std::get<std::string>(text));
    if (is_newer(found)) {
        notices.push_back({notice::newer_version, file});
    }
    Reader reader;
    reader.settings = defaults;
    std::size_t bad_lines = 0;
    for (const SettingsLine& line : found.lines) {
        std::optional<Message> problem = reader.read(line);
        if (problem && ++bad_lines <= most_lines_named) {
            notices.push_back(
                {std::move(*problem).with("line", line.number).with("key", line.key), file});
        }
    }
    if (bad_lines > most_lines_named) {
        notices.push_back(
            {notice::more_bad_lines.with("count", bad_lines - most_lines_named), file});
    }
    return reader.settings;
}

SettingChanges changes_between(const Settings& before, const Settings& after) {
    SettingChanges changes;
    each_setting([&](std::string_view key, auto member, Range /*range*/) {
        if (before.*member != after.*member) {
            changes[key] = spelling_of(after.*member);
        }
    });
    return changes;
}

std::optional<Notice> save_settings(const fs::path& file, const SettingChanges& changes,
                                    const Settings& defaults) try {
    if (file.empty()) {
        return Notice{notice::no_home};
    }
    create_private_folders(file.parent_path());
    const FolderLock lock(file.parent_path());
    const std::variant<std::string, Notice> text = read_text(file);
    if (const auto* problem = std::get_if<Notice>(&text)) {
        return *problem;
    }
    const SettingsLines found = find_lines(std::get<std::string>(text));
    if (is_newer(found)) {
        return Notice{notice::newer_version, file};
    }
    replace_file(file, with_changes(std::get<std::string>(text), found, changes, defaults));
    return std::nullopt;
} catch (const std::system_error& error) {
    return notice::cannot_save_because(error, file);
}

} // namespace ttt
