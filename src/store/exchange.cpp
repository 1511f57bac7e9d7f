// Writes and reads exported games.
#include "store/exchange.hpp"

#include "database/export_file.hpp"
#include "disk/system.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// Some 800,000 long games. web/page/files.js has it too.
constexpr std::uintmax_t largest_export = 256 << 20;

Sentence words_for(ImportFault fault) {
    switch (fault) {
    case ImportFault::damaged: return notice::import_damaged;
    case ImportFault::newer_version: return notice::import_too_new;
    case ImportFault::not_ours: break;
    }
    return notice::nothing_to_import;
}

} // namespace

Exchanged export_games(Archive archive, const fs::path& place) try {
    const fs::path file = fs::is_directory(place) ? place / "tictactoe-games.db" : place;
    fs::path name = file;
    for (int number = 2; fs::exists(fs::symlink_status(name)); ++number) {
        name.replace_filename(((file.stem() += "-") += std::to_string(number)) += file.extension());
    }
    archive = for_export(std::move(archive));
    const std::string bytes = file_of(archive);
    // No import would take it.
    if (bytes.size() > largest_export) {
        throw std::system_error(std::make_error_code(std::errc::file_too_large));
    }
    replace_file(name, bytes);
    return {true, {{notice::exported.with("count", count_listed(archive)), name}}};
} catch (const std::system_error& error) {
    return {false, {{notice::cannot_export.with("cause", error.code().message()), place}}};
}

std::variant<Import, Notice> read_export(const fs::path& file, const Archive& ours) try {
    if (fs::file_size(file) > largest_export) {
        return Notice{notice::import_too_large, file};
    }
    std::variant<Contents, ImportFault> read = contents_of_export(file);
    if (const auto* fault = std::get_if<ImportFault>(&read)) {
        return Notice{words_for(*fault), file};
    }
    Import import{file, std::move(std::get<Contents>(read)), {}};
    import.contents.archive = for_import(std::move(import.contents.archive), ours.players);
    for (const Namesakes& pair : namesakes_in(import.contents.archive, ours)) {
        if (pair.is_harmless) {
            import.join(pair);
        } else {
            import.namesakes.push_back(pair);
        }
    }
    return import;
} catch (const std::system_error& error) {
    return Notice{notice::cannot_read.with("cause", error.code().message()), file};
}

Exchanged report_of(const Import& import, const std::variant<ImportTally, Notice>& outcome) {
    if (const auto* problem = std::get_if<Notice>(&outcome)) {
        if (problem->message == Message(notice::storage_full)) {
            return {false, {{notice::import_does_not_fit, import.file}}};
        }
        return {false, {*problem, {notice::not_imported}}};
    }
    const auto& tally = std::get<ImportTally>(outcome);
    Exchanged report{true, {}};
    const auto add = [&](Sentence sentence, std::size_t count) {
        if (count > 0) {
            report.notices.push_back({sentence.with("count", count), import.file});
        }
    };
    const bool is_all_here = import.contents.unreadable == 0 && tally.games_left_out == 0 &&
                             count_listed(import.contents.archive) > 0;
    add(notice::imported, tally.games);
    add(is_all_here ? notice::nothing_new : notice::no_game_imported, tally.games == 0 ? 1 : 0);
    add(notice::players_imported, tally.players);
    add(notice::progress_imported, tally.has_progress ? 1 : 0);
    add(notice::unreadable_left_out, import.contents.unreadable);
    add(notice::removed_left_out, tally.games_left_out);
    return report;
}

} // namespace ttt
