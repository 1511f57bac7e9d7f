// What the player is told about the files.
#pragma once

#include "base/message.hpp"

#include <filesystem>

namespace ttt {

struct Notice {
    Message message;
    /// The message's {file}.
    std::filesystem::path file{};

    /// For standard error, and for the window, which has little room.
    Message with_path() const { return Message(message).with("file", file.string()); }
    Message with_name() const { return Message(message).with("file", file.filename().string()); }

    bool operator==(const Notice&) const = default;
};

namespace notice {

// TRANSLATORS: {cause} is the system's own words for what went wrong.
inline constexpr Sentence cannot_save = tr("Cannot save to {file} ({cause}). You can still play.");
inline constexpr Sentence locked =
    tr("Cannot save to {file}, which another program has locked. You can still play.");
inline constexpr Sentence saved_again = tr("Everything is now saved to {file}.");
inline constexpr Sentence left_unsaved = tr("Your latest changes were not saved.");
inline constexpr Sentence left_unsaved_in = tr("Your latest changes to {file} were not saved.");
inline constexpr Sentence no_home =
    tr("Cannot save, because there is no home folder. You can still play.");
inline constexpr Sentence storage_refused =
    tr("Cannot save, because the browser does not allow it. You can still play.");
inline constexpr Sentence storage_full =
    tr("Cannot save, because the browser’s storage is full. You can still play.");
inline constexpr Sentence newer_version =
    tr("{file} is from a newer version of the game, so nothing will be saved to it.");

// TRANSLATORS: What follows "as in" is typed into the file, and stays English.
inline constexpr Sentence not_a_setting =
    tr("{file}, line {line} is skipped. A setting is written as in: volume = 70");
inline constexpr Sentence not_a_name =
    tr("{file}, line {line}: {key} must be one of {names}, as in: {key} = {example}");
inline constexpr Sentence not_true_or_false =
    tr("{file}, line {line}: {key} must be true or false, as in: {key} = {example}");
inline constexpr Sentence not_a_number = tr("{file}, line {line}: {key} must be a whole number "
                                            "from {least} to {most}, as in: {key} = {example}");
inline constexpr Sentence not_keys = tr("{file}, line {line}: {key} must name known keys and give "
                                        "each one meaning, as in: {key} = \"h>j, u>y\"");
inline constexpr Sentence not_an_address =
    tr("{file}, line {line}: {key} must be a web address, as in: {key} = \"https://example.org/\"");
inline constexpr Sentence under_heading =
    tr("{file}, line {line}: {key} counts only under no heading, or under [settings].");
inline constexpr Sentence set_twice =
    tr("{file}, line {line}: {key} is also set on line {earlier}. The later line is used.");
inline constexpr Sentence more_bad_lines =
    tr_plural("{file} has {count} more bad line.", "{file} has {count} more bad lines.");
inline constexpr Sentence not_utf8 =
    tr("{file} is not UTF-8, so it is neither used nor changed. Open it in a text editor, choose "
       "Save As, and pick the encoding UTF-8.");
inline constexpr Sentence settings_too_large =
    tr("{file} is over 1 MiB, so it is neither used nor changed.");
inline constexpr Sentence settings_unreadable =
    tr("{file} cannot be read ({cause}), so it is neither used nor changed.");

inline constexpr Sentence database_repaired =
    tr_plural("The saved games were damaged, and {count} game was rescued. The damaged file is "
              "kept as {file}.",
              "The saved games were damaged, and {count} games were rescued. The damaged file is "
              "kept as {file}.");
inline constexpr Sentence cannot_read = tr("The games in {file} cannot be read ({cause}).");
inline constexpr Sentence file_gone =
    tr("Cannot save to {file}, which was moved or deleted. You can still play.");
inline constexpr Sentence started_anew = tr("{file} has not come back, so a new one is started.");
inline constexpr Sentence game_skipped =
    tr("A saved game in {file} breaks the rules, and was skipped.");

inline constexpr Sentence exported =
    tr_plural("{count} game is exported to {file}.", "{count} games are exported to {file}.");
inline constexpr Sentence cannot_export = tr("Cannot export to {file} ({cause}).");
inline constexpr Sentence nothing_to_export =
    tr("Nothing is exported, because no saved game could be read.");
inline constexpr Sentence not_imported =
    tr("Nothing is imported, because the games cannot be saved.");
inline constexpr Sentence imported =
    tr_plural("{count} game is imported from {file}.", "{count} games are imported from {file}.");
inline constexpr Sentence nothing_new = tr("Every game in {file} is here already.");
inline constexpr Sentence no_game_imported = tr("No game is imported from {file}.");
inline constexpr Sentence players_imported =
    tr_plural("{count} player is added.", "{count} players are added.");
inline constexpr Sentence progress_imported = tr("Progress in puzzles and lessons is added.");
inline constexpr Sentence unreadable_left_out =
    tr_plural("{count} game or other record is left out, because it cannot be read.",
              "{count} games or other records are left out, because they cannot be read.");
inline constexpr Sentence removed_left_out =
    tr_plural("{count} game is left out, because its player was removed.",
              "{count} games are left out, because their player was removed.");
inline constexpr Sentence nothing_to_import =
    tr("{file} holds no games. Import a file that Export made, or a games.db.");
inline constexpr Sentence import_too_large = tr("{file} is over 256 MiB, so it is not imported.");
inline constexpr Sentence import_damaged =
    tr("{file} is damaged or incomplete, so nothing is imported.");
inline constexpr Sentence import_too_new =
    tr("{file} is from a newer version of the game, so nothing is imported.");
inline constexpr Sentence import_does_not_fit =
    tr("{file} does not fit in the browser’s storage, so nothing is imported.");
inline constexpr Sentence no_export_format =
    tr("Export and import could not be loaded. Check the connection, and try again.");

inline Notice cannot_save_because(const std::system_error& error,
                                  const std::filesystem::path& file) {
    const bool is_locked = error.code() == std::errc::device_or_resource_busy;
    return {is_locked ? locked : cannot_save.with("cause", error.code().message()), file};
}

} // namespace notice
} // namespace ttt
